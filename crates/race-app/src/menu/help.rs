//! The keys.

use super::{Entry, Sheet};
use crate::modes::shown;
use crate::view::Line;
use crate::{Action, App};

pub fn help(app: &App) -> Sheet {
    let [sideways, up, down] = shown(app.game()).controls();
    let mut keys: Vec<(&str, &[Action])> = vec![
        (sideways, &[Action::Left, Action::Right]),
        (up, &[Action::Up]),
        (down, &[Action::Down]),
        ("Pause", &[Action::Pause, Action::Back]),
        ("Confirm", &[Action::Confirm]),
        ("Retry this seed", &[Action::Retry]),
        ("Zoom", &[Action::ZoomOut, Action::ZoomIn, Action::ZoomReset]),
    ];
    keys.retain(|(what, _)| !what.is_empty());
    if app.frontend.has_sound {
        keys.push(("Mute", &[Action::Mute]));
    }
    keys.push(("Help", &[Action::Help]));
    keys.extend(app.frontend.can_quit.then_some(("Quit", &[Action::Quit][..])));
    let shared = keys
        .into_iter()
        .map(|(what, actions)| Line::pair(what, app.settings.keymap.names(actions)));
    let own = app.frontend.extra_keys.iter().map(|&(what, keys)| Line::pair(what, keys));
    Sheet::new("Keys", shared.chain(own).collect(), vec![Entry::back()])
}
