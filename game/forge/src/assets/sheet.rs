//! The contact sheet, as one PNG or as one web page that needs no other file.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use gloam_art::{Badge, Picture, Plate, Recipes, abridge, page};
use gloam_sim::Content;
use maud::{Markup, html};

use super::Options;
use super::recordings::{self, Recording};
use crate::web;

/// The contents of `file`, whose ending says which form is wanted.
pub fn draw(
    file: &Path,
    (content, recipes): (&Content, &Recipes),
    badges: impl FnOnce() -> Result<Vec<Badge>>,
    options: &Options,
) -> Result<Vec<u8>> {
    let ends_in =
        |ending: &str| file.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    let is_web = ends_in("html") || ends_in("htm");
    let prefixes: Vec<_> = options.looks.iter().map(String::as_str).collect();
    if is_web && (options.theme.is_some() || !prefixes.is_empty() || options.brief) {
        bail!("{}: --theme, --looks and --brief draw only a PNG", file.display());
    }
    if let Some(theme) = options.theme {
        return Ok(recipes.theme_sheet(content, theme).png());
    }
    if !prefixes.is_empty() {
        let unknown = || anyhow!("no look's name starts with `{}`", prefixes.join("` or `"));
        return Ok(recipes.look_sheet(&prefixes).ok_or_else(unknown)?.png());
    }
    let (mut plates, recordings) = (recipes.gallery(content, &badges()?), recordings::all(recipes));
    if is_web {
        return Ok(web_page(&plates, &recordings).into_bytes());
    }
    let waveforms = recordings.iter().map(|it| (&it.name, Picture::waveform(&it.samples)));
    plates.push(Plate::new("Sounds", waveforms));
    if options.brief {
        abridge(&mut plates);
    }
    Ok(page(&plates).png())
}

fn web_page(plates: &[Plate], recordings: &[Recording]) -> String {
    let body = html! {
        nav {
            @for (at, plate) in plates.iter().enumerate() { a href={ "#" (at) } { (plate.title) } }
            a href="#sounds" { "Sounds" }
        }
        @for (at, plate) in plates.iter().enumerate() {
            h2 id=(at) { (plate.title) }
            section { @for (caption, picture) in &plate.cells {
                figure { (image(caption, picture)) figcaption { (caption) } }
            } }
        }
        h2 id="sounds" { "Sounds" }
        section { @for recording in recordings {
            @let Recording { name, samples } = recording;
            figure {
                (image(name, &Picture::waveform(samples)))
                audio controls preload="none" src=(data_url("audio/wav", &recording.wav())) {}
                figcaption { (name) }
            }
        } }
    };
    web::page("Gloam's contact sheet", include_str!("sheet.css"), &body)
}

fn image(caption: &str, picture: &Picture) -> Markup {
    html! { img alt=(caption) src=(data_url("image/png", &picture.png())); }
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}
