//! Which part of the tree is in view.

const LARGEST_FIT: f64 = 1.15;
const ZOOMS: (f64, f64) = (0.08, 3.0);
/// Around the tree, in its own lengths.
const MARGIN: [f64; 2] = [26.0, 20.0];

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the tree in the middle of the pane.
    pub centre: Point,
    pub scale: f64,
    pub follows: bool,
    /// Whether a person has set the scale.
    pub zoomed: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: [0.0; 2], scale: 1.0, follows: true, zoomed: false }
    }
}

impl Camera {
    /// Shows the whole tree if that is legible, and otherwise moves as little as keeps the
    /// current node well inside the pane. Below the scale `legible`, its text could not be read.
    pub fn follow(
        &mut self,
        pane: Point,
        (low, high): (Point, Point),
        current: Point,
        legible: f64,
    ) {
        let extent = [0, 1].map(|axis| high[axis] - low[axis] + 2.0 * MARGIN[axis]);
        if !self.zoomed {
            self.scale = (pane[0] / extent[0]).min(pane[1] / extent[1]).clamp(legible, LARGEST_FIT);
        }
        for axis in 0..2 {
            let half = pane[axis] / self.scale / 2.0;
            let (first, last) = (low[axis] - MARGIN[axis] + half, high[axis] + MARGIN[axis] - half);
            self.centre[axis] = if first < last {
                self.centre[axis]
                    .clamp(current[axis] - 0.6 * half, current[axis] + 0.6 * half)
                    .clamp(first, last)
            } else if axis == 0 {
                (first + last) / 2.0
            } else {
                first
            };
        }
    }

    pub fn pan(&mut self, pixels: Point) {
        self.follows = false;
        self.centre = [0, 1].map(|axis| self.centre[axis] - pixels[axis] / self.scale);
    }

    /// `about` is in pixels from the middle of the pane, and stays where it is.
    pub fn zoom(&mut self, factor: f64, about: Point) {
        let scale = (self.scale * factor).clamp(ZOOMS.0, ZOOMS.1);
        self.centre =
            [0, 1].map(|axis| self.centre[axis] + about[axis] * (1.0 / self.scale - 1.0 / scale));
        (self.scale, self.zoomed) = (scale, true);
    }

    /// The corners of what is in view.
    pub fn window(&self, pane: Point) -> (Point, Point) {
        let corner =
            |side: f64| [0, 1].map(|axis| self.centre[axis] + side * pane[axis] / self.scale / 2.0);
        (corner(-1.0), corner(1.0))
    }
}
