//! Ties interface nodes to functions of what a player sees.

use bevy::prelude::*;

use super::{Hud, MapPage, Viewer};
use crate::{
    Step,
    controls::{Action, Bindings, Devices},
    effects::Feel,
    library::Library,
    panes::Pane,
    session::{Floor, Log, News, Part, Player, Session, Sight},
    ui::{Zoom, palette, widgets},
    world::Shown,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh.in_set(Step::Draw));
}

type Reading<T> = Box<dyn Fn(&Viewer) -> T + Send + Sync>;

/// One property of a node, and where its value comes from.
#[derive(Component)]
pub(super) enum Bound {
    Words(Reading<String>),
    Width(Reading<f32>),
    Shown(Reading<bool>),
    Opacity(Reading<f32>),
}

/// Text that says whatever `words` returns.
pub(super) fn caption(
    zoom: Zoom,
    color: Color,
    words: impl Fn(&Viewer) -> String + Send + Sync + 'static,
) -> impl Bundle {
    (widgets::text("", zoom, color), Bound::Words(Box::new(words)))
}

/// A gauge that is as full as `share` returns.
pub(super) fn meter(
    size: Vec2,
    color: Color,
    share: impl Fn(&Viewer) -> f32 + Send + Sync + 'static,
) -> impl Bundle {
    widgets::gauge(size, color, Bound::Width(Box::new(share)))
}

/// Shows its node only while `test` holds.
pub(super) fn when(test: impl Fn(&Viewer) -> bool + Send + Sync + 'static) -> Bound {
    Bound::Shown(Box::new(test))
}

/// Fades its node's children in and out.
pub(super) fn fading(opacity: impl Fn(&Viewer) -> f32 + Send + Sync + 'static) -> Bound {
    Bound::Opacity(Box::new(opacity))
}

/// The button for an action, on whichever device the player touched last.
pub(super) fn button_for(action: Action) -> impl Bundle {
    widgets::key_cap(caption(Zoom::BODY, palette::GOLD, move |viewer| viewer.button(action)))
}

type Paints =
    (Option<&'static mut TextColor>, Option<&'static mut TextShadow>, &'static mut BackgroundColor);

#[expect(clippy::too_many_arguments, reason = "it gathers the whole of a `Viewer`")]
fn refresh(
    huds: Query<(Entity, &ChildOf), With<Hud>>,
    players: Query<(&Player, &Pane, &Devices, &Bindings, &Feel, &MapPage)>,
    (sight, news, log): (If<Res<Sight>>, Res<News>, Res<Log>),
    (floor, shown, time): (Res<Floor>, Res<Shown>, Res<Time>),
    (library, session): (Res<Library>, Option<Res<Session>>),
    tree: Query<&Children>,
    mut nodes: Query<(&Bound, &mut Node, Option<&mut Text>)>,
    mut paints: Query<Paints>,
) -> Result {
    for (hud, parent) in &huds {
        let (&Player { seat, part, index }, pane, devices, bindings, feel, map) =
            players.get(parent.parent())?;
        let floor_secs = shown.age_secs(&floor, &time).unwrap_or(0.0);
        let hero = sight.current.hero(seat);
        let viewer = Viewer {
            seat,
            hero,
            sight: &sight,
            floor: &floor,
            floor_secs,
            devices,
            bindings,
            feel,
            library: &library,
            news: &news,
            log: &log,
            map,
            steers: part == Part::Steers,
            is_overhead: pane.is_overhead(),
            bot: session
                .as_ref()
                .filter(|_| part == Part::Rides)
                .and_then(|it| it.running.doing(index)),
        };
        for entity in tree.iter_descendants(hud) {
            let Ok((bound, node, text)) = nodes.get_mut(entity) else { continue };
            match bound {
                Bound::Words(words) => {
                    text.ok_or("a caption has no text")?.set_if_neq(Text(words(&viewer)));
                }
                Bound::Width(share) => {
                    node.map_unchanged(|node| &mut node.width)
                        .set_if_neq(percent(share(&viewer).clamp(0.0, 1.0) * 100.0));
                }
                Bound::Shown(test) => display(node, test(&viewer)),
                Bound::Opacity(opacity) => {
                    let opacity = opacity(&viewer).clamp(0.0, 1.0);
                    display(node, opacity > 0.0);
                    tree.iter_descendants(entity)
                        .for_each(|child| fade(&mut paints, child, opacity));
                }
            }
        }
    }
    Ok(())
}

pub(super) fn display(node: Mut<Node>, shown: bool) {
    node.map_unchanged(|node| &mut node.display).set_if_neq(if shown {
        Display::Flex
    } else {
        Display::None
    });
}

fn fade(paints: &mut Query<Paints>, entity: Entity, opacity: f32) {
    match paints.get_mut(entity) {
        Ok((Some(mut color), Some(mut shadow), _)) => {
            color.set_alpha(opacity);
            shadow.color.set_alpha(opacity * opacity);
        }
        Ok((.., mut background)) => background.0.set_alpha(opacity),
        Err(_) => {}
    }
}
