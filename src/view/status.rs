//! The figures under the board, and the player's timeline.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Scene;
use crate::app::Target;
use crate::app::session::{Player, Session};
use crate::game::coach;
use crate::notation::words::{clock, grouped, rounded, timespan};
use crate::puzzle::Rules;

struct Figure {
    spans: Vec<Span<'static>>,
    /// Left out of a small window sooner than take a row from the board.
    is_optional: bool,
}

pub fn figures(scene: &Scene, session: &Session, width: u16) -> Vec<Line<'static>> {
    let figures = list(scene, session, width);
    let length = |figure: &Figure| figure.spans.iter().map(Span::width).sum::<usize>();
    let spare = usize::from(width).saturating_sub(figures.iter().map(length).sum());
    let gap = (spare / figures.len().max(2)).clamp(2, 5);

    let mut lines: Vec<Line> = Vec::new();
    for figure in figures {
        match lines
            .last_mut()
            .filter(|line| line.width() + gap + length(&figure) <= width.into())
        {
            Some(line) => line.extend([" ".repeat(gap).into()].into_iter().chain(figure.spans)),
            None if figure.is_optional && !scene.is_roomy => {}
            None => lines.push(Line::from(figure.spans)),
        }
    }
    lines
}

fn list(scene: &Scene, session: &Session, width: u16) -> Vec<Figure> {
    let (theme, game, bold) = (scene.theme, &session.game, Style::new().bold());
    let named = |name: &str, value: String, style: Style| Figure {
        spans: vec![
            Span::styled(format!("{name} "), theme.dim),
            Span::styled(value, style),
        ],
        is_optional: false,
    };
    let remark = |text: String, style: Style| Figure {
        spans: vec![Span::styled(text, style)],
        is_optional: true,
    };
    let count = |count: u128| {
        Some(grouped(count))
            .filter(|text| text.len() + 8 <= width.into())
            .unwrap_or_else(|| count.to_string())
    };

    let moves = session
        .review
        .as_ref()
        .map_or(game.moves(), |review| review.route.len());
    let least = if session.solver.is_proven() {
        "Minimum"
    } else {
        "Best known"
    };
    let mut figures = vec![
        named("Moves", count(moves), bold),
        named(least, session.minimum.map_or("?".to_owned(), count), bold),
    ];
    if let Some(review) = &session.review {
        let place = |number: u128| {
            format!(
                "{} of {}, at move {}",
                review.index + 1,
                review.mistakes.len(),
                grouped(number)
            )
        };
        if !scene.is_roomy && review.mistake().is_some() {
            figures.clear();
        }
        figures.extend(
            review
                .mistake()
                .map(|mistake| named("Mistake", place(mistake.number), theme.bad)),
        );
        return figures;
    }
    if let Some(standing) = coach::standing(game, &session.solver)
        .ok()
        .filter(|_| game.aids.coach)
    {
        let style = if standing.wasted > 0 {
            theme.bad.bold()
        } else {
            bold
        };
        figures.extend([
            named("Left", count(standing.left), bold),
            named("Wasted", count(standing.wasted), style),
        ]);
    }
    if let Some(percent) = scene.app.search_progress() {
        figures.push(named("Searching", format!("{percent}%"), theme.accent));
    }
    match &session.player {
        Some(player) if game.moves() < player.last_move() => {
            figures.extend(player.is_paused.then(|| Figure {
                is_optional: false,
                ..remark("Paused".to_owned(), theme.accent)
            }));
            figures.push(remark(
                format!("{} a second", rounded(player.speed)),
                Style::new(),
            ));
            let seconds = (player.last_move() - game.moves()) as f64 / player.speed;
            figures.push(remark(format!("{} left", timespan(seconds)), theme.dim));
        }
        _ if session.purpose.is_timed() => {
            let time = clock(game.attempt().clock.elapsed(scene.app.now()));
            figures.push(Figure {
                is_optional: true,
                ..named("Time", time, bold)
            });
        }
        _ => {}
    }
    figures
}

/// Sets the move's number in binary beside the `words` for it, where one classic tower is moving.
pub fn with_binary(
    scene: &Scene,
    session: &Session,
    mut words: Vec<Line<'static>>,
    width: u16,
) -> Vec<Line<'static>> {
    let Some(player) = &session.player else {
        return words;
    };
    let ([call], [line]) = (player.route.calls(), &mut words[..]) else {
        return words;
    };
    let number = session.game.moves() - player.origin;
    let (place, disks) = (
        number.trailing_zeros() as usize + 1,
        usize::from(call.disks()),
    );
    let room = usize::from(width).saturating_sub(line.width() + 4);
    if call.rules != Rules::CLASSIC || room < 4 || call.smallest != 1 {
        return words;
    }

    let lead = Some(format!("move {} in binary is ", grouped(number)))
        .filter(|lead| lead.len() + disks <= room);
    let (bits, hidden) = (format!("{number:0disks$b}"), disks.saturating_sub(room - 1));
    let (high, low) = bits.split_at(disks - place);
    line.push_span(Span::styled(
        format!(
            "   {}{}",
            lead.unwrap_or_default(),
            if hidden > 0 { "…" } else { "" }
        ),
        scene.theme.dim,
    ));
    line.push_span(high[hidden.min(high.len())..].to_owned());
    if hidden <= high.len() {
        line.push_span(Span::styled("1", scene.theme.accent.underlined()));
    }
    line.push_span(low[hidden.saturating_sub(high.len()).max(1)..].to_owned());
    let lesson = format!("The lowest set bit is bit {place} from the right, so disk {place} moves");
    words.extend(
        (scene.is_roomy && lesson.len() <= width.into())
            .then(|| Line::styled(lesson, scene.theme.dim)),
    );
    words
}

impl Scene<'_> {
    pub(super) fn timeline(&mut self, area: Rect, session: &Session, player: &Player) {
        let track = area.inner(Margin::new(area.width / 20, 0));
        if track.is_empty() {
            return;
        }
        let column = |moves: u128| {
            (moves as f64 / player.route.len().max(1) as f64 * f64::from(track.width - 1)).round()
                as u16
        };
        let knob = column(session.game.moves() - player.origin);
        let mut mark = |column: u16, symbol: char, style: Style| {
            self.buffer[(track.x + column, track.y)].reset();
            self.buffer[(track.x + column, track.y)]
                .set_char(symbol)
                .set_style(style);
        };
        (0..knob).for_each(|column| mark(column, '━', self.theme.accent));
        (knob..track.width).for_each(|column| mark(column, '─', self.theme.dim));
        player
            .mistakes
            .iter()
            .for_each(|mistake| mark(column(mistake.number), '×', self.theme.bad));
        if player.ending.is_some() {
            mark(track.width - 1, '!', self.theme.bad);
        }
        mark(knob, '●', self.theme.accent);
        self.layout.add(area, Target::Timeline(track));
    }
}
