//! The player's clocks: when the next steps are due, and when to draw.

/// Steps a second. The last is flat out.
pub const SPEEDS: [u32; 10] = [1, 2, 4, 10, 30, 100, 1_000, 30_000, 1_000_000, FLAT_OUT];
pub const FLAT_OUT: u32 = 200_000_000;
/// Playing falls at most this far behind, so a tab that was hidden does not race to catch up.
const CATCH_UP_MS: f64 = 100.0;
/// Drawing takes time from the worker, and whoever asks for a jump wants it to arrive. So a jump
/// that is under way is drawn only this often.
const JUMP_REDRAW_MS: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Forwards = 1,
    Backwards = -1,
}

/// Turns the time that passes while a run plays into steps.
pub struct StepClock {
    pub direction: Direction,
    /// Steps that are due, with the fraction of the next one.
    due: f64,
    last_tick: Option<f64>,
}

impl StepClock {
    /// `due` steps are due at once.
    pub fn new(direction: Direction, due: u32) -> Self {
        Self { direction, due: due.into(), last_tick: None }
    }

    /// `time` is in milliseconds, and `speed` in steps a second.
    pub fn tick(&mut self, time: f64, speed: u32) {
        let elapsed = time - self.last_tick.replace(time).unwrap_or(time);
        let steps_in = |milliseconds: f64| f64::from(speed) * milliseconds / 1000.0;
        self.due = (self.due + steps_in(elapsed.min(CATCH_UP_MS))).min(1.0 + steps_in(CATCH_UP_MS));
    }

    /// Takes the whole steps that are due, if any are. Backwards, the number is negative.
    pub fn take_steps(&mut self) -> Option<i32> {
        let steps = self.due as i32;
        self.due = self.due.fract();
        (steps > 0).then_some(steps * self.direction as i32)
    }

    pub fn drop_due_steps(&mut self) {
        self.due = 0.0;
    }
}

/// Decides in which animation frames the player is drawn.
#[derive(Default)]
pub struct RedrawClock {
    has_changed: bool,
    drawn_at: f64,
}

impl RedrawClock {
    pub fn note_change(&mut self) {
        self.has_changed = true;
    }

    /// Whether to draw at this `time`. A yes counts as having drawn.
    pub fn take_redraw(&mut self, time: f64, is_jumping: bool) -> bool {
        let is_due = self.has_changed && !(is_jumping && time < self.drawn_at + JUMP_REDRAW_MS);
        if is_due {
            (self.has_changed, self.drawn_at) = (false, time);
        }
        is_due
    }
}
