//! The tree of a search, or of a program's calls.

mod camera;
mod content;
mod drawing;
mod figures;
mod layout;

use camera::{Camera, Point};
pub use content::{TreeContent, TreeNode, Wording};
use drawing::Drawing;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::board::{movement, use_export};
use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::{Button, Live, Shared, icon};

/// Pixels that a pointer may stray and still click.
const CLICK_SLACK: f64 = 5.0;

#[derive(Properties, PartialEq)]
pub struct TreeProps {
    pub content: Option<Shared<TreeContent>>,
    pub wording: Wording,
    pub unfolded: Live<Vec<u64>>,
    pub go_to: Callback<u64>,
}

/// The pointers that are down, and how far they have travelled.
#[derive(Default)]
struct Pointers {
    pointers: Vec<(i32, Point)>,
    travelled: f64,
}

impl Pointers {
    /// One pointer pans; two also zoom.
    fn drag(&mut self, event: &PointerEvent, camera: &mut Camera) {
        let Some(moved) = self.pointers.iter().position(|(id, _)| *id == event.pointer_id()) else {
            return;
        };
        let to = point(event);
        let from = std::mem::replace(&mut self.pointers[moved].1, to);
        let distance = |a: Point, b: Point| (a[0] - b[0]).hypot(a[1] - b[1]);
        self.travelled += distance(from, to);
        if let [_, _] = self.pointers[..] {
            let anchor = self.pointers[1 - moved].1;
            camera.zoom(distance(to, anchor).max(1.0) / distance(from, anchor).max(1.0), [0.0; 2]);
        } else if self.travelled > CLICK_SLACK {
            camera.pan([to[0] - from[0], to[1] - from[1]]);
        }
    }
}

fn point(event: &MouseEvent) -> Point {
    [event.client_x(), event.client_y()].map(f64::from)
}

#[component]
pub fn Tree(TreeProps { content, wording, unfolded, go_to }: &TreeProps) -> Html {
    use_settings();
    let (pane, redraw) = (use_node_ref(), use_force_update());
    let size = dom::use_size(&pane);
    let (camera, pointers) = (use_mut_ref(Camera::default), use_mut_ref(Pointers::default));
    // A new run has no content at first, and starts with a fresh camera.
    if content.is_none() {
        camera.take();
    }
    let drawing = use_memo(content.clone(), |content| {
        Drawing::new(content.clone().unwrap_or_else(|| Shared(Default::default())), *wording)
    });
    let whole = drawing.clone();
    use_export("tree", AttrValue::default(), Box::new(move || whole.draw_whole()));
    // The node that was last folded or unfolded, until the step changes.
    let opened = use_mut_ref(|| None::<u64>);
    use_memo(content.as_ref().map(|content| content.step), |_| opened.take());
    if camera.borrow().follows {
        let mut camera = camera.borrow_mut();
        let children = opened.borrow().and_then(|step| drawing.below(step));
        camera.centre = children.unwrap_or(camera.centre);
        let legible = if wording.has_figures { 0.88 } else { 0.66 };
        camera.follow(size, drawing.bounds(), children.unwrap_or(drawing.current()), legible);
    }
    use_effect_with((content.clone(), pane.clone(), *opened.borrow()), |(_, pane, opened)| {
        opened.iter().for_each(|step| dom::refocus(pane, &format!("[data-fold='{step}']")));
    });
    let move_camera = Callback::from({
        let camera = camera.clone();
        move |change: Box<dyn FnOnce(&mut Camera)>| {
            change(&mut camera.borrow_mut());
            redraw.force_update();
        }
    });

    let wheel = {
        let (move_camera, pane) = (move_camera.clone(), pane.clone());
        move |event: Event| {
            let wheel: &WheelEvent = event.unchecked_ref();
            // Where the page itself scrolls, the wheel is the page's unless Ctrl is held.
            if !wheel.ctrl_key() && dom::page_scrolls() {
                return;
            }
            let Some((at, size)) = dom::position_in(&pane, wheel) else { return };
            let factor = 1.0 - wheel.delta_y().clamp(-100.0, 100.0) / 500.0;
            move_camera.emit(Box::new(move |camera| {
                camera.zoom(factor, [0, 1].map(|axis| at[axis] - size[axis] / 2.0))
            }));
            event.prevent_default();
        }
    };
    dom::use_event(Some(pane.clone()), "wheel", wheel.into());
    let onpointerdown = {
        let pointers = pointers.clone();
        move |event: PointerEvent| {
            if event.is_primary() {
                pointers.take();
            }
            pointers.borrow_mut().pointers.push((event.pointer_id(), point(&event)));
        }
    };
    let onpointermove = {
        let (pointers, move_camera) = (pointers.clone(), move_camera.clone());
        move |event: PointerEvent| {
            let pointers = pointers.clone();
            if event.buttons() == 1 {
                move_camera
                    .emit(Box::new(move |camera| pointers.borrow_mut().drag(&event, camera)));
            }
        }
    };
    let activate = {
        let (unfolded, go_to, camera) = (unfolded.clone(), go_to.clone(), camera.clone());
        let opened = opened.clone();
        Callback::from(move |event: Event| {
            if let Some(step) = dom::number_at(&event, "data-fold") {
                (*opened.borrow_mut(), camera.borrow_mut().follows) = (Some(step), true);
                let was_open = unfolded.get().contains(&step);
                unfolded.change(|steps| {
                    if was_open { steps.retain(|&other| other != step) } else { steps.push(step) }
                });
            } else if let Some(step) = dom::number_at(&event, "data-step") {
                go_to.emit(step);
            }
        })
    };
    let onclick = {
        let activate = activate.clone();
        move |event: MouseEvent| {
            if pointers.take().travelled <= CLICK_SLACK {
                activate.emit(event.into());
            }
        }
    };
    let onkeydown = {
        let move_camera = move_camera.clone();
        move |key: KeyboardEvent| match movement(&key) {
            Some((down, right)) if key.shift_key() => {
                move_camera.emit(Box::new(move |camera| {
                    camera.pan([right, down].map(|by| -40.0 * by.signum() as f64))
                }));
                key.prevent_default();
            }
            _ if matches!(key.key().as_str(), "Enter" | " ") => activate.emit(key.into()),
            _ => {}
        }
    };

    let camera = *camera.borrow();
    let tool = |label, icon, act: fn(&mut Camera)| {
        Button::new(label, move_camera.reform(move |()| Box::new(act))).icon(icon).class("bare")
    };
    let is_following = camera.follows && opened.borrow().is_none();
    let follow = move_camera.reform(move |()| {
        opened.take();
        Box::new(|camera: &mut Camera| (camera.follows, camera.zoomed) = (true, false))
    });
    let legend = wording.legend.iter().map(|&(tone, message)| {
        html! { <li class={<&str>::from(tone)}>{ tone.shape() }{ t!(message) }</li> }
    });
    html! {
        <>
            <ul class="legend panel-tools">{ for legend }</ul>
            <div class="tree-pane" ref={pane} tabindex="0" role="group" aria-label={t!(&format!("{}-help", wording.prefix))}
                {onpointerdown} {onpointermove} {onclick} {onkeydown}>
                { drawing.draw(camera.window(size), camera.scale, &unfolded.get()) }
            </div>
            if wording.has_figures {
                { figures::key() }
            }
            <div class="camera">
                { tool(t!("zoom-in"), icon::PLUS, |camera| camera.zoom(1.3, [0.0; 2])).draw() }
                { tool(t!("zoom-out"), icon::MINUS, |camera| camera.zoom(1.0 / 1.3, [0.0; 2])).draw() }
                { Button::new(t!("follow"), follow).icon(icon::TARGET).class("bare").pressed(is_following).draw() }
            </div>
        </>
    }
}
