//! Both formats, through the command line and the router.

use serde_json::{Value, json};

use super::geojson::{collection, row, square};
use super::{Map, each, strip};
use crate::support::{Site, run};

fn map_command(args: &[&str], file: impl AsRef<[u8]> + Send) -> Result<String, String> {
    let output = run(&[&["map"], args, &["-"]].concat(), file);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Writes every number as a string, and adds a key to every object.
fn roughen(json: &mut Value) {
    match json {
        Value::Number(number) => *json = number.to_string().into(),
        Value::Array(items) => items.iter_mut().for_each(roughen),
        Value::Object(fields) => {
            fields.values_mut().for_each(roughen);
            fields.insert("comment".into(), json!({"by": [1, null]}));
        }
        _ => {}
    }
}

#[test]
fn a_file_of_either_format_reads_alike_however_it_was_saved() {
    let mut ours = strip("Côte d’Azur", 6);
    ours["territories"][0]["name"] = json!("Île");
    let theirs = collection([row(5), vec![(json!({"name": "Île"}), square(5.0, 0.0))]].concat());
    for mut file in [ours, theirs] {
        assert_eq!(
            map_command(&["check"], file.to_string()).unwrap(),
            "{\"links\":5,\"regions\":1,\"territories\":6}\n"
        );
        let clean = map_command(&["convert"], file.to_string()).unwrap();
        assert!(clean.contains("Île"));
        roughen(&mut file);
        let windows = format!("\u{feff}{file:#}\n").replace('\n', "\r\n").replace('Î', "I\u{302}");
        let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let [little, big] = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for bytes in [windows.as_bytes(), &little, &big, &little[2..], &big[2..]] {
            assert_eq!(map_command(&["convert"], bytes).unwrap(), clean);
        }
    }
}

#[test]
fn the_command_line_names_what_is_wrong_and_how_to_choose_a_property() {
    let fault = |file: &[u8]| map_command(&["check"], file).unwrap_err();
    assert!(fault(b"{\n\"name\": \"\xcele\"}").contains("at line 2: this is not UTF-8 text"));
    assert!(fault(strip("Isles", 5).to_string().as_bytes()).contains("at territories: there must be 6 to 500"));
    let file = collection(row(6)).to_string().replace("\"name\"", "\"ADMIN\"");
    assert!(fault(file.as_bytes()).contains("such as \"ADMIN\" (--name-property"));
    assert!(map_command(&["convert", "--name-property", "admin"], file).unwrap().contains("\"name\":\"Field 5\""));
}

#[tokio::test]
async fn a_file_past_a_limit_is_refused_and_one_at_the_limit_is_simplified() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let kind = |answer: crate::support::Answer| (answer.status, answer.json["error"]["details"]["context"].clone());
    let huge = vec![b' '; (10 << 20) + 1];
    assert!(map_command(&["check"], &huge).unwrap_err().contains("a map file has at most 10 MB"));
    assert_eq!(kind(ann.send("POST", "/api/maps", &huge).await.unwrap()), (413, json!("size")));
    assert_eq!(kind(ann.post("/api/maps", strip("Isles", 501)).await), (400, json!("count")));
    assert_eq!(kind(ann.post("/api/maps", collection(row(501))).await), (400, json!("count")));

    let with_vertices = |count: usize| {
        let mut file = strip("Isles", 6);
        let on_circle = |at: usize| (at as f64 / (count - 20) as f64 * std::f64::consts::TAU).sin_cos();
        let ring =
            (0..count - 20).map(on_circle).map(|(x, y)| format!("[{:.3},{:.3}]", 300.0 + 300.0 * x, 300.0 + 300.0 * y));
        file["territories"][0]["polygon"] = json!("RING");
        file.to_string().replace("\"RING\"", &format!("[{}]", ring.collect::<Vec<_>>().join(",")))
    };
    let send = async |count| ann.send("POST", "/api/maps", with_vertices(count).as_bytes()).await.unwrap();
    assert_eq!(kind(send(200_001).await), (400, json!("vertices")));
    let map = Map(send(200_000).await.ok()["id"].as_str().unwrap().into());
    let kept = ann.get(&map.path("/draft")).await.ok()["file"]["territories"][0]["polygon"].as_array().unwrap().len();
    assert!((1000..=24_000).contains(&kept), "{kept}");
}

#[tokio::test]
async fn a_built_in_map_survives_a_download_and_an_upload_in_either_format() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let links = |file: &Value| {
        let links = file["connections"].as_array().unwrap().iter();
        let mut links: Vec<_> = links.map(|it| ["from", "to", "type"].map(|key| it[key].to_string())).collect();
        links.iter_mut().for_each(|link| link.sort());
        links.sort();
        links
    };
    let original = ann.get("/api/games/eras/assets/map-space_age").await.ok();
    for format in ["json", "geojson"] {
        let download = ann.get(&format!("/api/maps/space_age/file?format={format}")).await;
        assert_eq!(download.headers["content-disposition"], format!("attachment; filename=\"space_age.{format}\""));
        let copy = ann.get(&Map::by(&ann, download.ok()).await.path("/file")).await.ok();
        for field in ["/territory_id", "/name", "/name_zh", "/region_id"] {
            assert_eq!(each(&copy["territories"], field), each(&original["territories"], field), "{format}");
        }
        assert_eq!((links(&copy), &copy["era_theme"]), (links(&original), &original["era_theme"]), "{format}");
    }
}
