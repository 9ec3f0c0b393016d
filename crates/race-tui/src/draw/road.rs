//! The road scene, through a camera that slides but does not turn.

use std::ops::Range;

use glam::{IVec2, Vec2};
use race_app::view::{CAR_SIZE, Place, PropKind, RoadScene, Strip, Surface};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, extent};
use super::{Placement, hud, ink, sprites, stage};
use crate::Look;

/// Rows are scarce and columns are not, so a straight road is drawn this much wider than it is.
const STRETCH: f32 = 1.35;
/// Columns to a world unit, at the least: a car is then three wide.
const NARROWEST: f32 = 0.085;
/// Zooming out stops where a car would be shorter than this many half blocks.
const SHORTEST_CAR: f32 = 4.3;
/// The length of a dash and its gap. Any shorter and it seems to stand still at speed.
const DASH_PERIOD: f32 = 128.0;

struct Camera {
    /// The pixel of the ground's origin.
    origin: Vec2,
    /// Pixels to a world unit.
    scale: Vec2,
    stage: Rect,
    /// The stretch of road that may be on the screen.
    along: Range<f32>,
}

impl Camera {
    fn new(scene: &RoadScene, canvas: &Canvas, area: Rect) -> Self {
        let (sight, height) = (scene.sight, canvas.size.y as f32);
        let seen = sight.ahead + sight.behind;
        let legible = f32::from(area.height) * 2.0 / seen * CAR_SIZE.y / SHORTEST_CAR;
        let zoom_out = scene.zoom_out.min(legible).max(1.0);
        // In a tall, narrow terminal it is the bends that must fit.
        let room = f32::from(area.width - hud::WIDTH - 2);
        let down = (height / (seen * zoom_out)).min(room / (2.0 * sight.aside) / canvas.aspect());

        // With an even number of columns to a lane, a car sits midway between two dividers.
        let wanted = down
            * canvas.aspect()
            * if sight.aside > 0.0 { 1.0 } else { STRETCH }
            * (zoom_out / scene.zoom_out).sqrt().max(0.9);
        let widest = room / f32::from(scene.lanes);
        let pairs =
            (scene.lane_width * wanted.max(NARROWEST) / 2.0).round().min((widest / 2.0).floor());
        // A hair over, so that edges that fall on the middle of a column round alike on both sides.
        let across = pairs * 2.002 / scene.lane_width;

        let stage =
            stage(area, (2.0 * scene.outer_half_width().max(sight.aside) * across) as u16 + 16);
        let in_sight = (0..=16u8).map(|step| seen * f32::from(step) / 16.0 - sight.behind);
        let edges = in_sight.flat_map(|along| {
            [-1.0, 1.0].map(|side| Place { along, across: side * scene.half_width() })
        });
        let (left, right) = extent(edges.map(|place| scene.line.locate(place).position.x));
        let middle = f32::from(stage.x + stage.width / 2) - f32::midpoint(left, right) * across;
        let origin = Vec2::new(middle.round() + 0.5, height * sight.ahead / seen);
        let margin = 1.5 * height / (seen * down);
        Self {
            origin,
            scale: Vec2::new(across, down),
            stage,
            along: -sight.behind * margin - 150.0..sight.ahead * margin,
        }
    }

    /// A size in pixels, of an odd width so that it has a middle column.
    fn size_of(&self, size: Vec2) -> Vec2 {
        let size = size * self.scale;
        Vec2::new((size.x / 2.0).floor().max(1.0) * 2.0 + 1.0, size.y)
    }

    fn pixel(&self, ground: Vec2) -> Vec2 {
        self.origin + Vec2::new(ground.x, -ground.y) * self.scale
    }
}

pub fn draw(scene: &RoadScene, look: Look, frame: &mut Buffer) -> Placement {
    if let (Look::Ascii, Some(text)) = (look, &scene.text) {
        return draw_text(text, frame);
    }
    let mut canvas = Canvas::new(frame.area.as_size(), look, ink::ASPHALT);
    let camera = Camera::new(scene, &canvas, frame.area);
    canvas.ground_aspect = camera.scale.x / camera.scale.y;
    let pixel_of = |place| camera.pixel(scene.line.locate(place).position);

    draw_countryside(scene, &camera, &mut canvas);
    for strip in scene.strips(&camera.along) {
        draw_strip(scene, &strip, &camera, &mut canvas);
    }
    for &[from, to] in scene.way_out.array_windows() {
        let [from, to] = [from, to].map(pixel_of);
        let dots = (to - from).abs().max_element().ceil();
        for dot in 0..dots as u32 {
            canvas.set(from.lerp(to, dot as f32 / dots).floor().as_ivec2(), ink::WAY_OUT);
        }
    }
    for &coin in &scene.coins {
        let width = (CAR_SIZE.x * camera.scale.x * 0.6).max(2.0);
        let size = Vec2::new(width, width / canvas.aspect());
        sprites::disc(&mut canvas, pixel_of(coin), size, ink::COIN);
    }
    for &sign in scene.warnings.iter().flat_map(|warning| &warning.signs) {
        sprites::sign(&mut canvas, pixel_of(sign));
    }
    for vehicle in scene.vehicles.iter().rev() {
        let pose = scene.line.locate(vehicle.place);
        let (centre, size) = (camera.pixel(pose.position), camera.size_of(vehicle.size));
        sprites::vehicle(&mut canvas, vehicle, centre, size, pose.heading + vehicle.angle);
    }
    for person in &scene.people {
        sprites::person(&mut canvas, pixel_of(person.place), person.size * camera.scale);
    }
    canvas.render(frame);

    let verge = pixel_of(Place { along: 0.0, across: scene.outer_half_width() });
    Placement {
        stage: camera.stage,
        clear_from: verge.x as u16 + 1,
        player: canvas.cell_of(pixel_of(scene.player().place).as_ivec2()),
    }
}

fn draw_countryside(scene: &RoadScene, camera: &Camera, canvas: &mut Canvas) {
    for y in 0..canvas.size.y {
        let [ground, ..] =
            ink::countryside(scene.biome_at((camera.origin.y - y as f32) / camera.scale.y).0);
        canvas.block(IVec2::new(0, y), IVec2::new(canvas.size.x, 1), |_| ground);
    }
    if canvas.look == Look::Ascii {
        return;
    }
    // Each thing that scrolls costs bytes, so only the largest are drawn.
    for prop in scene.props(&camera.along, canvas.size.x as f32 / camera.scale.x / 2.0) {
        if matches!(
            prop.kind,
            PropKind::Oak
                | PropKind::Pine
                | PropKind::Maple
                | PropKind::Palm
                | PropKind::Mesa
                | PropKind::SnowyPine
        ) && prop.scale > 0.9
        {
            let [_, dark, light] = ink::countryside(scene.biome_at(prop.place.along).0);
            let centre = camera.pixel(scene.line.locate(prop.place).position);
            sprites::disc(
                canvas,
                centre,
                Vec2::splat(64.0 * prop.scale * camera.scale.y),
                [dark, light],
            );
        }
    }
}

fn draw_strip(scene: &RoadScene, strip: &Strip, camera: &Camera, canvas: &mut Canvas) {
    let mut fill = |along: Range<f32>, ink: &dyn Fn(IVec2) -> ink::Ink| {
        for (_, corners) in scene.quads(strip.across.clone(), along) {
            canvas.fill(corners.map(|corner| camera.pixel(corner)), ink);
        }
    };
    let (whole, dash) = match strip.surface {
        Surface::Gravel => (Some(ink::GRAVEL), None),
        Surface::Asphalt => (Some(ink::ASPHALT), None),
        Surface::Barrier => (Some(ink::BARRIER), None),
        Surface::Kerb => (Some(ink::KERB[0]), Some(ink::KERB[1])),
        Surface::Divider => (None, Some(ink::DIVIDER)),
        Surface::Chequer => {
            return fill(strip.along.clone(), &|pixel| {
                ink::CHEQUER[((pixel.x + pixel.y) & 1) as usize]
            });
        }
    };
    if let Some(ink) = whole {
        fill(strip.along.clone(), &|_| ink);
    }
    if let Some(ink) = dash {
        for (_, start) in scene.repeats(&strip.along, DASH_PERIOD) {
            fill(start..start + DASH_PERIOD / 2.0, &|_| ink);
        }
    }
}

fn draw_text(text: &str, frame: &mut Buffer) -> Placement {
    let (width, height) = (text.find('\n').unwrap_or(0) as u16, text.lines().count() as u16);
    let stage = stage(frame.area, width);
    let (x, top) =
        (stage.x + (stage.width - width) / 2, frame.area.height.saturating_sub(height) / 2);
    for (y, line) in (top..frame.area.height).zip(text.lines()) {
        frame.set_string(x, y, line, Style::new());
    }
    Placement { stage, clear_from: x + width + 1, player: Position::new(x, top + height * 3 / 4) }
}
