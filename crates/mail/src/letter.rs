//! What a mail says, and its one layout: plain text and HTML, with no image and nothing that reports back.

use std::collections::BTreeMap;

use parlor_base::{ApiError, ApiResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const ADDRESS_LIMIT: usize = 254;

/// A mail address, in lower case and without the spaces around it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Address(String);

impl Address {
    pub fn parse(text: &str) -> ApiResult<Self> {
        let text = text.trim().to_lowercase();
        let odd = |c: char| c.is_whitespace() || c.is_control() || "\"<>[],;".contains(c);
        if text.len() > ADDRESS_LIMIT || text.contains(odd) || text.parse::<lettre::Address>().is_err() {
            let message = format!("a mail address is like ann@example.org, and at most {ADDRESS_LIMIT} bytes long");
            return Err(ApiError::invalid("bad_email", message));
        }
        Ok(Self(text))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
}

impl Language {
    /// The one of two texts that is in this language.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::En => english,
            Self::Zh => chinese,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Link {
    pub label: String,
    pub url: String,
}

/// The words of a mail, all of them plain text.
#[derive(Clone, Debug, Default)]
pub struct Letter {
    pub language: Language,
    pub subject: String,
    pub paragraphs: Vec<String>,
    /// Shown large, after the paragraphs.
    pub code: Option<String>,
    pub button: Option<Link>,
    pub small_print: Option<String>,
    /// After the small print: the way to unsubscribe, say.
    pub small_link: Option<Link>,
    /// More headers, such as `List-Unsubscribe`.
    pub headers: BTreeMap<String, String>,
}

/// A letter that is ready to go.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Mail {
    pub to: Address,
    pub subject: String,
    pub text: String,
    pub html: String,
    pub headers: BTreeMap<String, String>,
}

impl Letter {
    pub fn to(self, to: Address) -> Mail {
        let subject = self.subject.replace(char::is_control, " ");
        Mail { to, subject, text: self.text(), html: self.html(), headers: self.headers }
    }

    fn text(&self) -> String {
        let link = |link: &Link| format!("{}\n{}", link.label, link.url);
        let rest = [
            self.code.clone(),
            self.button.as_ref().map(link),
            self.small_print.clone(),
            self.small_link.as_ref().map(link),
        ];
        self.paragraphs
            .iter()
            .cloned()
            .chain(rest.into_iter().flatten())
            .map(|part| part + "\n")
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn html(&self) -> String {
        const SMALL: &str = "font-size:13px;color:#6b6255";
        const CODE: &str = "font:600 32px monospace;letter-spacing:6px";
        const BUTTON: &str = "display:inline-block;padding:10px 20px;border-radius:8px;background:#1f5140;\
            color:#fff;text-decoration:none";
        let paragraph = |style: &str, html: String| format!("<p style=\"{style}\">{html}</p>\n");
        let link = |style: &str, Link { label, url }: &Link| {
            format!("<a href=\"{}\" style=\"{style}\">{}</a>", escape(url), escape(label))
        };
        let mut body: String = self.paragraphs.iter().map(|text| paragraph("", escape(text))).collect();
        body.extend(self.code.iter().map(|code| paragraph(CODE, escape(code))));
        body.extend(self.button.iter().map(|button| paragraph("", link(BUTTON, button))));
        body.extend(self.small_print.iter().map(|text| paragraph(SMALL, escape(text))));
        body.extend(self.small_link.iter().map(|small| paragraph("", link(SMALL, small))));
        format!(
            "<!doctype html>\n<html lang=\"{}\"><body style=\"margin:0;padding:24px;background:#f6f0e4\">\n\
             <div style=\"max-width:480px;margin:auto;font:16px/1.5 sans-serif;color:#2a241c\">\n\
             <p style=\"font:600 24px Georgia,serif;color:#1f5140\">Parlor</p>\n{body}</div></body></html>\n",
            self.language.pick("en", "zh-Hans"),
        )
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_ignores_case_and_the_spaces_around_it() {
        assert_eq!(Address::parse(" Ann+Games@Example.ORG\n").unwrap().as_str(), "ann+games@example.org");
    }

    #[test]
    fn an_address_is_one_plain_mailbox() {
        let long = format!("a@{}org", "example.".repeat(40));
        for text in ["", "ann", "ann@", "a b@example.org", "a@b.org,c@d.org", "Ann <a@b.org>", "a@b.org\nBcc: c", &long]
        {
            assert_eq!(Address::parse(text).unwrap_err().problem.code, "bad_email", "{text:?}");
        }
    }

    #[test]
    fn peoples_text_stays_text() {
        let letter =
            Letter { subject: "Hi\r\nBcc: x".into(), paragraphs: vec!["<b>Ann</b>".into()], ..Letter::default() };
        let mail = letter.to(Address::parse("ann@example.org").unwrap());
        assert_eq!((&*mail.subject, &*mail.text), ("Hi  Bcc: x", "<b>Ann</b>\n"));
        assert!(mail.html.contains("&lt;b&gt;Ann&lt;/b&gt;"));
    }
}
