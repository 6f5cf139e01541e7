//! Asking WeChat whose code from `wx.login` this is.

use std::time::Duration;

use axum::http::StatusCode;
use serde_json::Value;

use crate::refusal::{Answer, Refusal};

const SERVICE: &str = "https://api.weixin.qq.com";
/// WeChat's errors for a code that is wrong, has been used, or is of a player whom it has blocked.
const BAD_CODE: [i64; 3] = [40029, 40163, 40226];

pub struct WeChat {
    client: reqwest::Client,
    address: String,
    appid: String,
    secret: String,
}

impl WeChat {
    /// `service` takes the place of WeChat's own, for a relay or a stand-in.
    pub fn new(appid: String, secret: String, service: Option<&str>) -> anyhow::Result<Self> {
        let client = reqwest::Client::builder()
            .timeout(Duration::from_secs(5))
            .redirect(reqwest::redirect::Policy::none())
            .no_proxy();
        let address =
            format!("{}/sns/jscode2session", service.unwrap_or(SERVICE).trim_end_matches('/'));
        Ok(Self { client: client.build()?, address, appid, secret })
    }

    /// A text that stands for this player of this mini game.
    pub(crate) async fn identify(&self, code: &str) -> Answer {
        let query = [
            ("appid", &*self.appid),
            ("secret", &self.secret),
            ("js_code", code),
            ("grant_type", "authorization_code"),
        ];
        let reply =
            async { self.client.get(&self.address).query(&query).send().await?.bytes().await }
                .await;
        let reply = reply.map_err(|error| {
            // The address holds the secret.
            tracing::error!(error = %error.without_url(), "WeChat could not be asked");
            Refusal::UNAVAILABLE
        })?;
        let reply: Value = serde_json::from_slice(&reply).unwrap_or_default();
        match (reply["openid"].as_str().filter(|id| !id.is_empty()), reply["errcode"].as_i64()) {
            (Some(id), None | Some(0)) => Ok(format!("{} {id}", self.appid)),
            (_, Some(error)) if BAD_CODE.contains(&error) => {
                Err(Refusal(StatusCode::UNAUTHORIZED, "WeChat refused the code"))
            }
            (_, errcode) => {
                tracing::error!(errcode, "WeChat refused the request");
                Err(Refusal::UNAVAILABLE)
            }
        }
    }
}
