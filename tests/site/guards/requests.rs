//! Origins, CSRF, headers, limits, and the pages around the API.

use parlor_base::Limits;
use serde_json::json;

use crate::support::Site;

fn new_table() -> serde_json::Value {
    json!({"game": "hearts", "seats": ["me", "open", "open", "open"]})
}

#[tokio::test]
async fn a_changing_request_needs_exactly_our_origin() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let host = ann.address();
    let foreign =
        ["null".into(), "http://example.org".into(), format!("http://{host}.example.org"), format!("http://x{host}")];
    for caller in foreign.iter().map(|origin: &String| ann.with("origin", origin)).chain([ann.without("origin")]) {
        assert_eq!(caller.post("/api/tables", new_table()).await.refusal(), (403, "bad_origin"));
        assert_eq!(caller.try_socket().await.err(), Some(403));
    }
    assert_eq!(site.stranger().without("origin").post("/api/guests", json!({})).await.refusal(), (403, "bad_origin"));
    assert_eq!(ann.without("origin").get("/api/me").await.status, 200);
}

#[tokio::test]
async fn a_changing_request_with_a_cookie_needs_that_sessions_csrf_token() {
    let site = Site::start().await;
    let [ann, ben] = site.guests().await;
    let bens_token = ben.get("/api/me").await.ok()["csrf"].take();
    for caller in [ann.without("x-csrf-token"), ann.with("x-csrf-token", bens_token.as_str().unwrap())] {
        assert_eq!(caller.post("/api/tables", new_table()).await.refusal(), (403, "bad_csrf"));
    }
    assert_eq!(site.stranger().post("/api/tables", new_table()).await.refusal(), (401, "signed_out"));
}

#[tokio::test]
async fn a_dead_cookie_or_another_programs_does_not_lock_a_browser_out() {
    let site = Site::start().await;
    let ann = site.stranger().with("cookie", "parlor_session=gone; theme=dünkel").as_guest("Ann").await;
    let own = ann.headers().find(|(name, _)| name == "cookie").unwrap().1;
    let among_others = ann.with("cookie", &format!("theme=dünkel; parlor_session=gone; odd; {own}"));
    assert_eq!(among_others.get("/api/me").await.ok()["user"]["name"], "Ann");
}

#[tokio::test]
async fn a_listed_origin_gets_credentialed_cors_and_no_other_does() {
    let site =
        Site::with(|parts| parts.addressing.allowed_origins = vec!["https://App.example:443/".parse().unwrap()]).await;
    let ann = site.guest("Ann").await;
    let from = |origin| ann.with("origin", origin).with("access-control-request-method", "POST");

    let preflight = from("https://app.example").send("OPTIONS", "/api/tables", b"").await.unwrap();
    assert_eq!(preflight.headers["access-control-allow-origin"], "https://app.example");
    assert_eq!(preflight.headers["access-control-allow-credentials"], "true");
    assert!(preflight.headers["access-control-allow-headers"].contains("x-csrf-token"));
    from("https://app.example").post("/api/tables", new_table()).await.ok();

    let refused = from("https://app.example:8443").post("/api/tables", new_table()).await;
    assert_eq!(refused.refusal(), (403, "bad_origin"));
    assert!(!refused.headers.keys().any(|name| name.starts_with("access-control-allow")));
}

#[tokio::test]
async fn the_public_address_sets_the_origin_the_prefix_and_the_cookie() {
    let site = Site::with(|parts| parts.addressing.public_url = "https://club.example/games".parse().ok()).await;
    assert_eq!(site.stranger().post("/games/api/guests", json!({})).await.refusal(), (403, "bad_origin"));
    let visitor = site.stranger().with("origin", "https://club.example");
    let cookie = visitor.post("/games/api/guests", json!({})).await.headers["set-cookie"].clone();
    assert!(
        ["HttpOnly", "SameSite=Lax", "Secure", "Path=/games/"].iter().all(|part| cookie.contains(part)),
        "{cookie}"
    );

    // A proxy may pass the prefix on or take it off.
    for page in ["/games", "/games/", "/games/hearts/?x=1", "/hearts/"] {
        let answer = visitor.get(page).await;
        assert!(answer.status == 200 && answer.text().contains(r#"<base href="/games/">"#), "{page}");
    }
    assert_eq!(visitor.get("/api/session").await.ok()["site"]["public_url"], "https://club.example/games/");
}

#[tokio::test]
async fn over_plain_http_the_cookie_is_not_secure() {
    let site = Site::start().await;
    assert!(!site.stranger().post("/api/guests", json!({})).await.headers["set-cookie"].contains("Secure"));
}

#[tokio::test]
async fn every_answer_has_the_security_headers_and_a_fitting_status() {
    let site = Site::start().await;
    let cases = [
        ("/", 200, "no-cache"),
        ("/lobby", 200, "no-cache"),
        ("/hearts/rules", 200, "no-cache"),
        ("/nowhere", 404, "no-cache"),
        ("/assets/app-1.js", 200, "public, max-age=31536000, immutable"),
        ("/assets/app-0.js", 404, "no-store"),
        ("/api/health", 200, "no-store"),
        ("/api/nowhere", 404, "no-store"),
    ];
    for (path, status, caching) in cases {
        let answer = site.stranger().get(path).await;
        assert_eq!((answer.status, &*answer.headers["cache-control"]), (status, caching), "{path}");
        let policy = &answer.headers["content-security-policy"];
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
        assert_eq!(answer.headers["x-content-type-options"], "nosniff");
    }
}

#[tokio::test]
async fn a_bad_request_is_refused_in_one_shape_that_names_the_cause() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let deep = format!(r#"{{"game":"hearts","seats":[],"options":{{"x":{}}}}}"#, "[".repeat(5000));
    let cases: [(&[u8], _, _); 6] = [
        (b"{\"game\":", (400, "bad_request"), "not JSON"),
        (b"{\"game\":\"\xff\"}", (400, "bad_request"), "not JSON"),
        (deep.as_bytes(), (400, "bad_request"), "recursion limit"),
        (br#"{"game":"hearts"}"#, (400, "bad_request"), "missing field `seats`"),
        (br#"{"game":"hearts","seats":["me","bot:wizard"]}"#, (400, "bad_request"), "at seats[1]: a seat is"),
        (&[b' '; 70_000], (413, "too_large"), "at most 64 KiB"),
    ];
    for (body, refusal, cause) in cases {
        let answer = ann.send("POST", "/api/tables", body).await.unwrap();
        assert!(answer.refusal() == refusal && answer.message().contains(cause), "{}", answer.text());
    }
    assert_eq!(ann.send("DELETE", "/api/games", b"").await.unwrap().refusal(), (405, "bad_method"));
    assert_eq!(ann.get("/api/tables/x?seat=first").await.refusal(), (400, "bad_request"));
    assert_eq!(ann.get("/api/tables/%ff").await.refusal(), (400, "bad_request"));
    assert_eq!(ann.get("/api/socket").await.refusal(), (400, "not_a_socket"));
    assert_eq!(site.stranger().post("/api/guests", json!({"name": "x".repeat(25)})).await.refusal(), (400, "bad_name"));
}

#[tokio::test]
async fn one_person_who_opens_tables_too_fast_is_slowed_and_nobody_else() {
    let site = Site::with(|parts| parts.limits = Limits::On).await;
    let [ann, ben] = site.guests().await;
    let answers = futures_util::future::join_all((0..40).map(|_| ann.post("/api/tables", new_table()))).await;
    assert!(answers.iter().filter(|answer| answer.status == 200).count() >= 30);
    let slowed = answers.iter().find(|answer| answer.status != 200).unwrap();
    assert_eq!(slowed.refusal(), (429, "rate_limited"));
    assert!(slowed.headers["retry-after"].parse::<u32>().unwrap() <= 11);
    ben.post("/api/tables", new_table()).await.ok();
}

#[tokio::test]
async fn the_openapi_document_is_served_and_refers_only_to_schemas_that_it_has() {
    let site = Site::start().await;
    let answer = site.stranger().get("/api/openapi.json").await;
    assert!(answer.json["paths"]["/api/tables/{id}/moves"]["post"].is_object());
    for reference in answer.text().split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(answer.json["components"]["schemas"][name].is_object(), "{name} is missing");
    }
}
