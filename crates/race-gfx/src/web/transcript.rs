//! What the canvas says, as text for screen readers.

use race_app::view::{Line, View};

/// The open menu, with a mark before the selected item, and any notice.
pub fn menu(view: &View) -> String {
    let mut lines = Vec::new();
    if let Some(panel) = &view.panel {
        lines.push(panel.title.as_ref().map_or("Clearway", |title| &title.0).to_owned());
        lines.extend(panel.lines.iter().map(|line| match line {
            Line::Text(text, _) | Line::Medal(_, text) => text.clone(),
            Line::Pair(label, value, _) | Line::Headline(label, value) => {
                format!("{label} {value}")
            }
        }));
        let mark = |index| if index == panel.selected { ">" } else { "-" };
        lines.extend(
            panel
                .items
                .iter()
                .enumerate()
                .map(|(index, item)| format!("{} {} {}", mark(index), item.label, item.value)),
        );
    }
    lines.extend(view.notice.clone());
    lines.join("\n")
}

pub fn figures(view: &View) -> String {
    let stats = view
        .hud
        .iter()
        .flat_map(|hud| hud.stats.iter().chain(hud.gauges.iter().map(|gauge| &gauge.stat)));
    stats.fold("The game".into(), |text, stat| format!("{text}, {} {}", stat.label, stat.value))
}
