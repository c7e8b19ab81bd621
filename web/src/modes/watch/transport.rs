//! The controls of a run. Buttons, the Jump menu and the keyboard all act through one table.

use quay_lui_core::search::Jump;
use yew::prelude::*;

use super::shortcuts::Shortcuts;
use super::{RunContext, timeline};
use crate::session::Part;
use crate::ui::{self, Button, Live, Menu, icon};
use crate::workers::player::{Direction, FLAT_OUT, Player, SPEEDS};

#[derive(Clone, PartialEq)]
pub enum Effect {
    Play(Direction),
    Step(i32),
    Go(Jump),
    Faster(isize),
    Own(Callback<()>),
    /// It cannot be used until a cell is chosen.
    NeedsCell,
}

/// A message `shortcut.<name>`, the keys (`KeyboardEvent.key`) and what they do.
pub type Shortcut = (&'static str, &'static [&'static str], Effect);

/// Those that every run has.
const SHORTCUTS: [Shortcut; 7] = [
    ("play", &[" ", "k"], Effect::Play(Direction::Forwards)),
    ("rewind", &["r"], Effect::Play(Direction::Backwards)),
    ("forward", &["ArrowRight", "PageDown", "."], Effect::Step(1)),
    ("back", &["ArrowLeft", "PageUp", ","], Effect::Step(-1)),
    ("reset", &["Home"], Effect::Go(Jump::To(0))),
    ("faster", &["+", "="], Effect::Faster(1)),
    ("slower", &["-"], Effect::Faster(-1)),
];
const TO_END: Shortcut = ("end", &["End"], Effect::Go(Jump::END));

pub fn key_caps(keys: &[&str]) -> Html {
    let cap = |&key: &&str| match key {
        " " => t!("key-space"),
        "ArrowRight" => "→".to_owned(),
        "ArrowLeft" => "←".to_owned(),
        _ if key.len() == 1 && key.starts_with(char::is_uppercase) => format!("Shift+{key}"),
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
    /// What the Jump menu offers, before the end.
    pub jumps: Vec<Shortcut>,
}

impl Controls {
    fn speed(&self) -> u32 {
        self.speed.get().unwrap_or(self.usual_speed)
    }

    pub fn shortcuts(&self) -> impl Iterator<Item = Shortcut> {
        SHORTCUTS.into_iter().chain(self.jumps.clone()).chain([TO_END])
    }

    pub fn perform(&self, effect: &Effect) {
        match *effect {
            Effect::Play(direction) => self.player.toggle(direction),
            Effect::Step(count) => self.player.go(Jump::By(self.context.pace, count)),
            Effect::Go(jump) => self.player.go(jump),
            Effect::Faster(notches) => {
                let notch = SPEEDS
                    .partition_point(|&speed| speed < self.speed())
                    .saturating_add_signed(notches);
                self.speed.set(Some(SPEEDS[notch.min(SPEEDS.len() - 1)]));
            }
            Effect::Own(ref action) => action.emit(()),
            Effect::NeedsCell => {}
        }
    }

    fn on(&self, effect: Effect) -> Callback<()> {
        let controls = self.clone();
        Callback::from(move |()| controls.perform(&effect))
    }

    fn button(&self, name: &'static str) -> Button {
        let effect = self.shortcuts().find(|(known, ..)| *known == name).map(|(.., effect)| effect);
        let pauses = self.player.playing.is_some_and(|it| effect == Some(Effect::Play(it)));
        let label = if pauses { t!("pause") } else { t!(&format!("shortcut.{name}")) };
        Button::new(label, effect.map(|effect| self.on(effect)).unwrap_or_default()).test_id(name)
    }

    fn jump_menu(&self) -> Html {
        let item = |(name, keys, effect): Shortcut| {
            let unchosen = effect == Effect::NeedsCell;
            html! {
                <button type="button" class="item" data-testid={format!("jump-{name}")} disabled={unchosen} onclick={self.on(effect).reform(drop)}>
                    <span>{ t!(&format!("shortcut.{name}")) }if unchosen { <small>{ t!("choose-cell") }</small> }</span>{ key_caps(keys) }
                </button>
            }
        };
        self.shortcuts().skip(SHORTCUTS.len()).map(item).collect()
    }

    /// The card under the panels: the buttons, the timeline and the `counters`. `switches` stand
    /// beside the speed.
    pub fn transport(&self, counters: Html, switches: Html) -> Html {
        html! {
            <section class="card transport">
                { self.buttons(switches) }
                <div class="progress">
                    { timeline::timeline(&self.player) }
                    { counters }
                    { timeline::outlook(&self.player, self.context.find) }
                </div>
            </section>
        }
    }

    fn buttons(&self, switches: Html) -> Html {
        let step = self.player.status.as_ref().map(|view| (view.step == 0, view.is_done));
        let (at_start, at_end) = step.unwrap_or((true, false));
        let play_icon = |direction, icon| {
            if self.player.playing == Some(direction) { icon::PAUSE } else { icon }
        };
        let speed = |speed: u32| {
            if speed == FLAT_OUT { t!("speed-flat-out") } else { t!("speed-steps", steps = speed) }
        };
        let set_speed = self.speed.on(|speed, chosen| *speed = Some(chosen));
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
                        <Menu label={t!("jump")} content={move |()| controls.jump_menu()} />
                    }
                    { ui::select(t!("speed"), SPEEDS.map(|steps| (steps, speed(steps))), self.speed(), set_speed) }
                    { full.then_some(switches) }
                    <Shortcuts controls={self.clone()} />
                </div>
            </div>
        }
    }
}
