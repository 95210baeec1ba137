//! The static site that a host serves beside its room, for friends who have only a browser.

use std::path::Path;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use tower_http::services::ServeDir;

use crate::transport::webrtc::address::SITE_PATH;

/// Serves the files of a folder, each from its `.gz` twin where it has one.
pub fn router(folder: &Path) -> Router {
    let files = ServeDir::new(folder).precompressed_gzip();
    Router::new().nest_service(SITE_PATH, files).layer(map_response(revalidated))
}

/// A browser keeps the files, but asks whether they have changed: an old build could not join.
async fn revalidated(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}
