//! A shot as an SVG picture: the table, the balls and their paths.

mod caption;
pub(crate) mod colour;
mod legs;
#[cfg(feature = "game")]
mod png;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use legs::{Leg, MotionKind, legs};
pub(crate) use table::{Outline, TablePart, picture_size, table_parts};

#[cfg(feature = "game")]
pub(crate) use png::rasterise;

use super::shot::{Shot, ShotError};
use crate::physics::{self, Ball, DVec2, Outcome};
use crate::rules::{Colour as Named, Paint};
use colour::Colour;

/// The picture's width in pixels. Everything in it is drawn in thousandths of that.
const PIXELS: f64 = 1200.0;
const WIDTH: f64 = 1000.0;
/// In the picture's units.
const PATH_WIDTH: f64 = 2.2;
const INK: &str = "#14181d";

/// Turns metres on the table into the picture's units, whose y runs down.
#[derive(Clone, Copy)]
struct Scale(f64);

impl Scale {
    fn length(self, metres: f64) -> String {
        // Adding zero turns −0 into 0.
        ((metres * self.0 * 100.0).round() / 100.0 + 0.0).to_string()
    }

    fn point(self, place: DVec2) -> String {
        format!("{},{}", self.length(place.x), self.length(-place.y))
    }

    fn points(self, places: &[DVec2]) -> String {
        let points: Vec<_> = places.iter().map(|&place| self.point(place)).collect();
        points.join(" ")
    }

    fn circle(self, centre: DVec2, radius: f64, style: &str) -> String {
        let [x, y, radius] = [centre.x, -centre.y, radius].map(|it| self.length(it));
        format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {style}/>\n")
    }

    fn table_part(self, part: TablePart) -> String {
        let (name, colour, opacity) = (part.name, hex(part.colour), part.opacity);
        let style = |paint| format!(r#"class="{name}" {paint}="{colour}" opacity="{opacity}""#);
        let shape = match &part.outline {
            Outline::Disc(centre, radius) => return self.circle(*centre, *radius, &style("fill")),
            Outline::Rectangle(corner, rounding) => {
                let [x, y, rx] = [corner.x, corner.y, *rounding].map(|it| self.length(it));
                let [width, height] = [corner.x, corner.y].map(|it| self.length(2.0 * it));
                format!(r#"rect x="-{x}" y="-{y}" width="{width}" height="{height}" rx="{rx}""#)
            }
            Outline::Polygon(corners) => format!(r#"polygon points="{}""#, self.points(corners)),
            Outline::Line(points) => {
                let (style, points) = (style("stroke"), self.points(points));
                return format!("<polyline fill=\"none\" {style} points=\"{points}\"/>\n");
            }
        };
        format!("<{shape} {}/>\n", style("fill"))
    }
}

/// Plays a shot and draws it: balls where they start, rings where they stop, and paths between.
/// The caption goes under the table.
pub(crate) fn draw(shot: &Shot, caption: Option<&str>) -> Result<String, ShotError> {
    let scene = shot.check()?;
    let outcome = physics::simulate(&scene.setup())?;
    let scale = Scale(WIDTH / picture_size(&scene.table).max_element());
    let table_size = picture_size(&scene.table) * scale.0;
    let view = match caption {
        Some(words) => DVec2::new(WIDTH, table_size.y + caption::height(words)),
        None => table_size,
    };
    let size = (view * PIXELS / WIDTH).round().max(DVec2::ONE);
    let view = [-view.x / 2.0, -table_size.y / 2.0, view.x, view.y].map(|it| format!("{it:.2}"));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"{}\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" font-weight=\"600\" \
         text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
        size.x,
        size.y,
        view.join(" "),
    );
    let spec = shot.table.spec();
    for part in table_parts(&scene.table, &spec, spec.like.cloth_colour()) {
        svg += &scale.table_part(part);
    }
    for ball in 0..scene.balls.len() {
        svg += &path(&outcome, ball, BallStyle::of(shot, ball), scale);
    }
    for (index, ball) in scene.balls.iter().enumerate() {
        let style = BallStyle::of(shot, index);
        svg += &draw_ball(ball, &shot.balls[index].id, style, scale);
    }
    if let Some((cue, stroke)) = &scene.stroke {
        // A dot on the cue ball where the tip meets it, as the player sees it.
        let ball = scene.balls[*cue];
        let tip = ball.position.truncate() + stroke.tip * ball.radius;
        svg += &scale.circle(tip, ball.radius / 4.0, r##"class="tip" fill="#3080e8""##);
    }
    svg.extend(caption.map(|words| caption::draw(words, table_size.y / 2.0)));
    Ok(svg + "</svg>\n")
}

#[derive(Clone, Copy)]
enum BallStyle {
    Cue,
    Number(u8),
    /// Its id names its colour, and so needs no label.
    Coloured(Colour),
    Plain,
}

impl BallStyle {
    fn of(shot: &Shot, ball: usize) -> Self {
        let named = |ball: usize| colour::named_by(&shot.balls[ball].id);
        let coloured = |named| Self::Coloured(colour::of_paint(Paint::Colour(named)));
        // In carom, the player whose opponent has the white plays with the yellow.
        let is_white_taken = || {
            let others = Vec::from_iter((0..shot.balls.len()).filter(|&it| it != ball).map(named));
            others.contains(&Some(Named::White)) && !others.contains(&Some(Named::Yellow))
        };
        match (shot.balls[ball].number(), named(ball)) {
            (Some(number), _) => Self::Number(number),
            (None, Some(named)) => coloured(named),
            _ if shot.cue_ball() != Some(ball) => Self::Plain,
            _ if is_white_taken() => coloured(Named::Yellow),
            _ => Self::Cue,
        }
    }

    fn colour(self) -> String {
        hex(match self {
            Self::Cue => colour::CUE_BALL,
            Self::Number(number) => colour::of_number(number),
            Self::Coloured(colour) => colour,
            Self::Plain => colour::PLAIN,
        })
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Solid where the ball rolls, dashed where it slides and dotted where it flies.
fn path(outcome: &Outcome, ball: usize, style: BallStyle, scale: Scale) -> String {
    let legs = legs(outcome, ball, 0.0..outcome.duration);
    if legs.is_empty() {
        return String::new();
    }
    let colour = style.colour();
    let mut svg = format!("<g fill=\"none\" stroke=\"{colour}\" stroke-width=\"{PATH_WIDTH}\">\n");
    for Leg { kind, points } in legs {
        let style = match kind {
            MotionKind::Rolling => r#"class="rolling""#,
            MotionKind::Sliding => r#"class="sliding" stroke-dasharray="5 5""#,
            MotionKind::Flying => r#"class="flying" stroke-dasharray="0.1 5""#,
        };
        svg += &format!("<polyline {style} points=\"{}\"/>\n", scale.points(&points));
    }
    let last = outcome.ball_at(ball, outcome.duration);
    let style = format!(r#"class="end" fill="{colour}" fill-opacity="0.25" stroke-width="1.2""#);
    svg + &scale.circle(last.position.truncate(), last.radius, &style) + "</g>\n"
}

fn draw_ball(ball: &Ball, id: &str, style: BallStyle, scale: Scale) -> String {
    let (id, colour, white) = (escape(id), style.colour(), BallStyle::Cue.colour());
    let shapes = match style {
        BallStyle::Cue | BallStyle::Coloured(_) => String::new(),
        BallStyle::Plain => format!(r#"<text y="22" font-size="11" fill="{white}">{id}</text>"#),
        BallStyle::Number(number) => {
            let caps = r#"<path d="M-8-6A10 10 0 0 1 8-6ZM8 6A10 10 0 0 1-8 6Z"/>"#;
            let caps = if colour::is_stripe(number) { caps } else { "" };
            format!(
                "<g fill=\"{white}\">{caps}<circle r=\"5.6\"/></g>\
                 <text y=\"2.9\" font-size=\"8\" fill=\"{INK}\">{number}</text>"
            )
        }
    };
    // Each ball is drawn with a radius of 10, and scaled to its size.
    format!(
        "<g class=\"ball\" transform=\"translate({}) scale({:.4})\"><title>{id}</title>\
         <circle r=\"10\" fill=\"{colour}\" stroke=\"{INK}\"/>{shapes}</g>\n",
        scale.point(ball.position.truncate()),
        ball.radius * scale.0 / 10.0,
    )
}

/// Keeps a ball's id as text, without the characters that XML cannot hold at all.
fn escape(text: &str) -> String {
    let allowed = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().filter(allowed).collect();
    (text.replace('&', "&amp;").replace('<', "&lt;")).replace('>', "&gt;")
}
