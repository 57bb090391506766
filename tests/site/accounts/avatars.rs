//! Uploaded pictures and built-in icons.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use serde_json::json;

use crate::support::{Answer, Caller, Site};

/// Red on the left and blue on the right.
pub fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let pixels = RgbImage::from_fn(width, height, |x, _| Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] }));
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(pixels).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

impl Caller {
    pub async fn upload(&self, bytes: &[u8]) -> Answer {
        self.with("content-type", "image/png").send("PUT", "/api/me/avatar", bytes).await.unwrap()
    }

    pub async fn picture_path(&self) -> String {
        self.get("/api/me").await.ok()["user"]["avatar"].as_str().unwrap().replace("upload:", "/api/avatars/")
    }
}

#[tokio::test]
async fn a_photo_is_turned_upright_cropped_and_stripped_of_all_but_its_pixels() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    // One Exif entry, which says to turn it a quarter clockwise, and then words that must not survive.
    let exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0my home address";
    let jpeg = picture(96, 48, ImageFormat::Jpeg);
    ann.upload(&[&jpeg[..2], &[0xff, 0xe1, 0, exif.len() as u8 + 2], exif, &jpeg[2..], b"appended"].concat())
        .await
        .ok();

    let path = ann.picture_path().await;
    let served = site.guest("Ben").await.get(&path).await;
    assert_eq!(served.headers["content-type"], "image/webp");
    assert!(!["home address", "appended", "EXIF"].iter().any(|words| served.text().contains(words)));
    let pixels = image::load_from_memory_with_format(&served.bytes, ImageFormat::WebP).unwrap().into_rgb8();
    assert_eq!(pixels.dimensions(), (512, 512));
    assert!(pixels[(500, 10)][0] > 200 && pixels[(10, 500)][2] > 200, "red is at the top");
    assert_eq!(site.stranger().get(&path).await.refusal(), (401, "signed_out"));
}

#[tokio::test]
async fn a_bad_file_is_refused_for_its_cause_and_the_old_avatar_stays() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    let [jpeg, png, webp] =
        [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP].map(|format| picture(64, 64, format));
    ann.upload(&webp).await.ok();
    let before = ann.picture_path().await;

    let cut = |bytes: &[u8]| bytes[..bytes.len() - 9].to_vec();
    let animation_control = b"\0\0\0\x08acTL\0\0\0\x01\0\0\0\0\xb4\x2d\xe9\xa0";
    let frame_control = b"\0\0\0\x1afcTL\0\0\0\0\0\0\0\x40\0\0\0\x40\0\0\0\0\0\0\0\0\0\x01\0\x01\0\0\xbf\xc0\x13\xd4";
    let sized = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let frame = [b"\0\0\0\0\0\0\x3f\0\0\x3f\0\0\x64\0\0\0", &webp[12..]].concat();
    let chunks = [sized(b"VP8X", b"\x02\0\0\0\x3f\0\0\x3f\0\0"), sized(b"ANIM", &[0; 6]), sized(b"ANMF", &frame)];
    for (bytes, cause) in [
        (br#"<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>"#.to_vec(), "picture_svg"),
        (b"GIF89a".to_vec(), "picture_format"),
        (Vec::new(), "picture_format"),
        ([&png[..33], animation_control, frame_control, &png[33..]].concat(), "picture_animated"),
        (sized(b"RIFF", &[b"WEBP".as_slice(), &chunks.concat()].concat()), "picture_animated"),
        (cut(&jpeg), "picture_damaged"),
        (cut(&png), "picture_damaged"),
        (cut(&webp), "picture_damaged"),
        (picture(4097, 1, ImageFormat::Png), "picture_dimensions"),
        ([png.clone(), vec![0; (2 << 20) + 1 - png.len()]].concat(), "picture_too_large"),
    ] {
        assert_eq!(ann.upload(&bytes).await.refusal().1, cause);
    }
    assert_eq!(ann.picture_path().await, before);
    assert_eq!(site.guest("Ben").await.upload(&png).await.refusal(), (403, "account_required"));
}

#[tokio::test]
async fn a_new_avatar_shows_at_the_table_at_once_and_the_old_picture_is_gone() {
    let site = Site::start().await;
    let (ann, ben) = (site.account("Ann").await, site.guest("Ben").await);
    ann.upload(&picture(1, 40, ImageFormat::Png)).await.ok();
    let old = ann.picture_path().await;
    let table = ann.open(json!({"game": "hearts", "seats": ["me", "open", "open", "open"]})).await;
    ben.join(&table).await.ok();
    let (mut socket, _) = ben.watch(&table).await;

    ann.call("PUT", "/api/me/avatar/icon", json!({"icon": "owl"})).await.ok();
    socket.until(|message| message["room"]["seats"][0]["user"]["avatar"] == "icon:owl").await;
    assert_eq!(ben.get(&old).await.status, 404);
    assert!(ann.call("DELETE", "/api/me/avatar", json!({})).await.ok()["user"]["avatar"].is_null());
}
