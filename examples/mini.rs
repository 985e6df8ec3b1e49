//! A whole Tower of Hanoi in one file. Play it with `cargo run --example mini`.
//!
//! The full game has the same three parts: a state, keys that change it, and a drawing of it.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{self, KeyCode, KeyModifiers};
use hanoi::puzzle::{IllegalMove, Move, Peg, Position, Puzzle, Rules};
use hanoi::solver::solve;
use ratatui::layout::{Constraint::Fill, Constraint::Length, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Block;
use ratatui::{DefaultTerminal, Frame};

/// One for each disk, smallest first.
const COLOURS: [Color; 4] = [Color::Red, Color::Yellow, Color::Green, Color::Blue];
const TICK: Duration = Duration::from_millis(400);

fn main() -> Result<()> {
    let puzzle = Puzzle::standard(Rules::CLASSIC, COLOURS.len() as u8)?;
    // `ratatui::run` puts the terminal back as it was, even after an error or a panic.
    ratatui::run(|terminal| run(terminal, Game::new(puzzle)))
}

fn run(terminal: &mut DefaultTerminal, mut game: Game) -> Result<()> {
    let mut next_tick = Instant::now();
    loop {
        terminal.draw(|frame| draw(frame, &game))?;
        // Wait for a key only until the next tick, so that the solver moves by itself.
        if !event::poll(next_tick.saturating_duration_since(Instant::now()))? {
            game.tick()?;
            next_tick = Instant::now() + TICK;
        } else if let Some(key) = event::read()?.as_key_press_event() {
            match key.code {
                KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
                KeyCode::Char('1' | 'a') => game.choose(Peg::A),
                KeyCode::Char('2' | 'b') => game.choose(Peg::B),
                KeyCode::Char('3' | 'c') => game.choose(Peg::C),
                KeyCode::Char('s') if game.mode == Mode::Solving => game.mode = Mode::Waiting,
                KeyCode::Char('s') => game.mode = Mode::Solving,
                KeyCode::Char('r') => game = Game::new(game.puzzle),
                _ => {}
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Waiting,
    Holding(Peg),
    Refused(IllegalMove),
    Solving,
}

struct Game {
    puzzle: Puzzle,
    position: Position,
    moves: u32,
    mode: Mode,
}

impl Game {
    fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            position: puzzle.start(),
            moves: 0,
            mode: Mode::Waiting,
        }
    }

    fn is_solved(&self) -> bool {
        self.position == self.puzzle.goal()
    }

    /// The first peg chosen gives up its top disk, and the second takes it.
    fn choose(&mut self, peg: Peg) {
        self.mode = match self.mode {
            _ if self.is_solved() => Mode::Waiting,
            Mode::Holding(from) if from == peg => Mode::Waiting,
            Mode::Holding(from) => match self.play(from, peg) {
                Ok(()) => Mode::Waiting,
                Err(reason) => Mode::Refused(reason),
            },
            _ if self.position.top(peg).is_none() => Mode::Refused(IllegalMove::EmptyPeg(peg)),
            _ => Mode::Holding(peg),
        };
    }

    /// `apply` keeps the two rules: only a top disk moves, and never onto a smaller one.
    fn play(&mut self, from: Peg, to: Peg) -> Result<(), IllegalMove> {
        let attempt = Move::new(from, to)?;
        self.position = self.puzzle.rules().apply(&self.position, attempt)?;
        self.moves += 1;
        Ok(())
    }

    /// Solving is so quick that we ask again for every move, and have no plan to keep up to date.
    fn tick(&mut self) -> Result<()> {
        if self.mode == Mode::Solving {
            let rest = Puzzle::new(self.puzzle.rules(), self.position, self.puzzle.goal())?;
            if let Some(step) = solve(&rest)?.steps().next() {
                self.play(step.way().from(), step.way().to())?;
            }
        }
        Ok(())
    }
}

fn draw(frame: &mut Frame, game: &Game) {
    let message = match game.mode {
        _ if game.is_solved() => "Solved!".green().bold(),
        Mode::Waiting => "Move every disk to peg C".into(),
        Mode::Holding(peg) => format!("From {peg} to which peg?").into(),
        Mode::Refused(reason) => reason.to_string().red(),
        Mode::Solving => "Solving…".into(),
    };
    let rows = Layout::vertical([Fill(1), Length(1), Length(1)]);
    let [board, status, keys] = frame.area().layout(&rows);
    let columns: [Rect; 3] = board.layout(&Layout::horizontal([Fill(1); 3]));
    for (&peg, area) in game.puzzle.rules().pegs().iter().zip(columns) {
        draw_peg(frame, area, game, peg);
    }
    frame.render_widget(format!("Moves {}  ", game.moves).bold() + message, status);
    let help = Line::from("a b c or 1 2 3: peg   s: solve   r: restart   q: quit");
    frame.render_widget(help, keys);
}

fn draw_peg(frame: &mut Frame, area: Rect, game: &Game, peg: Peg) {
    let block = Block::bordered().title(format!(" {peg} "));
    let mut lines: Vec<Line> = Vec::new();
    for disk in game.position.stack(peg) {
        let size = usize::from(disk.size());
        lines.push("█".repeat(4 * size - 1).fg(COLOURS[size - 1]).into());
    }
    if game.mode == Mode::Holding(peg) {
        lines.insert(1, Line::default()); // A gap lifts the top disk.
    }
    let rows = Layout::vertical([Fill(1), Length(lines.len() as u16)]);
    let [_air, stack] = block.inner(area).layout(&rows);
    frame.render_widget(block, area);
    frame.render_widget(Text::from(lines).centered(), stack);
}
