//! The settings of chat and notifications.

use clap::Args;
use parlor_community::{CommunitySettings, PushService, PushSettings};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Chat and notifications")]
pub struct CommunityFlags {
    /// Words that chat masks
    #[arg(long, env = "PARLOR_CHAT_FILTER", value_name = "LIST", value_delimiter = ',', hide_env_values = true)]
    chat_filter: Vec<String>,
    /// Push services to send to beside those of Chrome, Firefox, Safari and Edge, as origins
    #[arg(long, env = "PARLOR_PUSH_SERVICES", value_name = "LIST", value_delimiter = ',')]
    push_services: Vec<PushService>,
    /// Where push services can reach you, as a mailto: or https: address [default: the public address]
    #[arg(long, env = "PARLOR_PUSH_CONTACT", value_name = "URL", value_parser = contact)]
    push_contact: Option<String>,
}

fn contact(text: &str) -> Result<String, &'static str> {
    let url = url::Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "mailto" | "https"));
    url.map(Into::into).ok_or("it must be a mailto: or https: address")
}

impl CommunityFlags {
    pub fn settings(&self) -> CommunitySettings {
        let push = PushSettings { services: self.push_services.clone(), contact: self.push_contact.clone() };
        CommunitySettings { filtered_words: self.chat_filter.clone(), push }
    }
}
