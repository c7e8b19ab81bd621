//! The controls of a run. Buttons, the Jump menu and the keyboard all act through one table.

use quay_lui_core::search::{Counter, Jump, Spot};
use yew::prelude::*;

use super::shortcuts::Shortcuts;
use super::{RunContext, counters, timeline};
use crate::session::Part;
use crate::ui::{self, Button, Live, Menu, icon};
use crate::workers::player::{Direction, FLAT_OUT, Player, SPEEDS};

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    Play(Direction),
    Step(i32),
    Go(Jump),
    NextChange,
    Faster(isize),
}

/// A message `shortcut.<name>`, the keys (`KeyboardEvent.key`) and what they do.
pub const SHORTCUTS: [(&str, &[&str], Shortcut); 15] = [
    ("play", &[" ", "k"], Shortcut::Play(Direction::Forwards)),
    ("rewind", &["r"], Shortcut::Play(Direction::Backwards)),
    ("forward", &["ArrowRight", "PageDown", "."], Shortcut::Step(1)),
    ("back", &["ArrowLeft", "PageUp", ","], Shortcut::Step(-1)),
    ("reset", &["Home"], Shortcut::Go(Jump::To(0))),
    ("faster", &["+", "="], Shortcut::Faster(1)),
    ("slower", &["-"], Shortcut::Faster(-1)),
    ("next-backtrack", &["b"], Shortcut::Go(Jump::By(Counter::Backtracks, 1))),
    ("previous-backtrack", &["B"], Shortcut::Go(Jump::By(Counter::Backtracks, -1))),
    ("next-solution", &["s"], Shortcut::Go(Jump::By(Counter::Solutions, 1))),
    ("previous-solution", &["S"], Shortcut::Go(Jump::By(Counter::Solutions, -1))),
    ("over", &["o"], Shortcut::Go(Jump::Over)),
    ("out", &["u"], Shortcut::Go(Jump::Out)),
    ("next-change", &["c"], Shortcut::NextChange),
    ("end", &["End"], Shortcut::Go(Jump::END)),
];
/// Where the Jump menu starts in that table.
const FIRST_JUMP: usize = 7;

pub fn key_caps(keys: &[&str]) -> Html {
    let cap = |&key: &&str| match key {
        " " => t!("key-space"),
        "ArrowRight" => "→".to_owned(),
        "ArrowLeft" => "←".to_owned(),
        "B" | "S" => format!("Shift+{key}"),
        _ if key.len() == 1 => key.to_ascii_uppercase(),
        _ => key.to_owned(),
    };
    keys.iter().map(|key| html! { <kbd>{ cap(key) }</kbd> }).collect()
}

#[derive(Clone, PartialEq)]
pub struct Controls {
    pub context: RunContext,
    pub player: Player,
    /// Once a person has chosen one.
    pub speed: Live<Option<u32>>,
    pub usual_speed: u32,
    /// A race has only steps to jump by, and each side has its own `run` hook.
    pub is_race: bool,
    /// The cell that is chosen on the board.
    pub spot: Option<Spot>,
}

impl Controls {
    fn speed(&self) -> u32 {
        self.speed.get().unwrap_or(self.usual_speed)
    }

    pub fn perform(&self, shortcut: Shortcut) {
        match shortcut {
            Shortcut::Play(direction) => self.player.toggle(direction),
            Shortcut::Step(count) => self.player.go(Jump::By(self.context.pace, count)),
            Shortcut::Go(jump) => self.player.go(jump),
            Shortcut::NextChange => {
                self.spot.into_iter().for_each(|spot| self.player.go(Jump::Change(spot)))
            }
            Shortcut::Faster(notches) => {
                let notch = SPEEDS
                    .partition_point(|&speed| speed < self.speed())
                    .saturating_add_signed(notches);
                self.speed.set(Some(SPEEDS[notch.min(SPEEDS.len() - 1)]));
            }
        }
    }

    fn on(&self, shortcut: Shortcut) -> Callback<()> {
        let controls = self.clone();
        Callback::from(move |()| controls.perform(shortcut))
    }

    fn button(&self, name: &'static str) -> Button {
        let shortcut =
            SHORTCUTS.iter().find(|(known, ..)| *known == name).map(|&(.., shortcut)| shortcut);
        let paused = |direction| self.player.playing != Some(direction);
        match shortcut {
            Some(shortcut @ Shortcut::Play(direction)) if !paused(direction) => {
                Button::new(t!("pause"), self.on(shortcut))
            }
            _ => Button::new(
                t!(&format!("shortcut.{name}")),
                shortcut.map(|shortcut| self.on(shortcut)).unwrap_or_default(),
            ),
        }
        .test_id(name)
    }

    fn jumps(&self) -> Html {
        let item = |&(name, keys, shortcut): &(&'static str, &[&str], Shortcut)| {
            let unchosen = shortcut == Shortcut::NextChange && self.spot.is_none();
            html! {
                <button type="button" class="item" data-testid={format!("jump-{name}")} disabled={unchosen} onclick={self.on(shortcut).reform(drop)}>
                    <span>{ t!(&format!("shortcut.{name}")) }if unchosen { <small>{ t!("choose-cell") }</small> }</span>{ key_caps(keys) }
                </button>
            }
        };
        SHORTCUTS[FIRST_JUMP..].iter().map(item).collect()
    }

    /// The card under the panels: the buttons, the timeline and the counters.
    pub fn transport(&self) -> Html {
        let player = &self.player;
        let counted = player.view.as_ref().map(|view| view.snapshot.counters).unwrap_or_default();
        html! {
            <section class="card transport">
                { self.buttons() }
                <div class="progress">
                    { timeline::timeline(player) }
                    { (!self.is_race).then(|| counters(counted, Some(player))) }
                    { timeline::outlook(player, self.context.find) }
                </div>
            </section>
        }
    }

    fn buttons(&self) -> Html {
        let step = self
            .player
            .view
            .as_ref()
            .map(|view| (view.snapshot.counters.steps == 0, view.snapshot.done));
        let (at_start, at_end) = step.unwrap_or((true, false));
        let play_icon = |direction, icon| {
            if self.player.playing == Some(direction) { icon::PAUSE } else { icon }
        };
        let speed = |speed: u32| {
            if speed == FLAT_OUT { t!("speed-flat-out") } else { t!("speed-steps", steps = speed) }
        };
        let set_speed = self.speed.on(|speed, chosen| *speed = Some(chosen));
        let skips = self
            .context
            .set_pace
            .reform(|skips| if skips { Counter::Moves } else { Counter::Steps });
        let controls = self.clone();
        let full = self.context.layout.shows(Part::Jumps) && !self.is_race;
        html! {
            <div class="controls">
                <div class="step-buttons" data-testid={(!self.is_race).then_some("run")} data-value={self.player.state()}>
                    { self.button("reset").icon(icon::START).class("bare").idle(at_start).draw() }
                    { full.then(|| self.button("rewind").icon(play_icon(Direction::Backwards, icon::REWIND)).class("bare").idle(at_start).draw()) }
                    { self.button("back").icon(icon::LEFT).class("compact").idle(at_start).draw() }
                    { self.button("play").icon(play_icon(Direction::Forwards, icon::PLAY)).class("primary").draw() }
                    { self.button("forward").icon(icon::RIGHT).class("compact trailing").idle(at_end).draw() }
                    { self.button("end").icon(icon::END).class("bare").idle(at_end).draw() }
                </div>
                <div class="playback">
                    if full {
                        <Menu label={t!("jump")} content={move |()| controls.jumps()} />
                    }
                    { ui::select(t!("speed"), SPEEDS.map(|steps| (steps, speed(steps))), self.speed(), set_speed) }
                    { full.then(|| ui::toggle(t!("pace-moves"), self.context.pace == Counter::Moves, skips)) }
                    <Shortcuts controls={self.clone()} />
                </div>
            </div>
        }
    }
}
