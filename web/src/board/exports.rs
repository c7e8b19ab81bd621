//! The drawings that are on screen, and the buttons that save them as files.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::platform::pictures;
use crate::settings::use_settings;
use crate::ui::Button;

struct Drawing {
    name: &'static str,
    label: AttrValue,
    draw: Box<dyn Fn() -> Html>,
}

/// A component's place in the registry, which holds its latest drawing.
type Slot = Rc<RefCell<Option<Drawing>>>;

#[derive(Default)]
struct Registry {
    slots: Vec<Slot>,
    /// Redraws the list of previews, while there is one.
    redraw: Option<UseForceUpdateHandle>,
}

/// The context through which [`ExportList`] finds every drawing that has called [`use_export`].
#[derive(Clone, Default)]
pub struct Exports(Rc<RefCell<Registry>>);

impl PartialEq for Exports {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Offers a drawing for export for as long as the calling component is on screen. `draw` gives one
/// `<svg>`, and runs only while previews are shown. The caption is the message `export.<name>`, or
/// the `label` where several drawings share a name, as the two boards of Compare do.
#[hook]
pub fn use_export(name: &'static str, label: AttrValue, draw: Box<dyn Fn() -> Html>) {
    let exports: Exports = use_context().unwrap_or_default();
    let slot: Slot = use_mut_ref(|| None);
    slot.replace(Some(Drawing { name, label, draw }));
    use_effect_with(exports.clone(), move |Exports(registry)| {
        registry.borrow_mut().slots.push(slot.clone());
        let registry = registry.clone();
        move || registry.borrow_mut().slots.retain(|other| !Rc::ptr_eq(other, &slot))
    });
    use_effect(move || {
        let redraw = exports.0.borrow().redraw.clone();
        redraw.inspect(|redraw| redraw.force_update());
    });
}

#[derive(Properties, PartialEq)]
pub struct ExportListProps {
    /// The start of each file's name: `queens` gives `queens-board.png`.
    pub prefix: AttrValue,
}

/// A preview of each drawing on screen, with its SVG and PNG buttons.
#[component]
pub fn ExportList(ExportListProps { prefix }: &ExportListProps) -> Html {
    use_settings();
    let (exports, redraw) = (use_context::<Exports>().unwrap_or_default(), use_force_update());
    use_effect_with(exports.clone(), move |Exports(registry)| {
        registry.borrow_mut().redraw = Some(redraw);
        let registry = registry.clone();
        move || registry.borrow_mut().redraw = None
    });
    let registry = exports.0.borrow();
    let slots: Vec<_> = registry.slots.iter().map(|slot| slot.borrow()).collect();
    let drawings: Vec<&Drawing> = slots.iter().filter_map(|slot| slot.as_ref()).collect();
    let preview = |(index, Drawing { name, label, draw }): (usize, &&Drawing)| {
        let namesakes = |among: &[&Drawing]| among.iter().filter(|it| it.name == *name).count();
        let (name, caption) = match namesakes(&drawings) {
            1 => (name.to_string(), t!(&format!("export.{name}"))),
            _ => (format!("{name}-{}", namesakes(&drawings[..=index])), label.to_string()),
        };
        let holder = NodeRef::default();
        let button = |format: &str| {
            let (holder, file) = (holder.clone(), format!("{prefix}-{name}.{format}"));
            let save = Callback::from(move |()| pictures::save(&holder, file.clone()));
            Button::new(format.to_ascii_uppercase(), save).draw()
        };
        html! {
            <figure data-testid={format!("export-{name}")}>
                <div class="paper" ref={&holder}>{ draw() }</div>
                <figcaption>{ caption }{ button("svg") }{ button("png") }</figcaption>
            </figure>
        }
    };
    html! { <div class="exports">{ for drawings.iter().enumerate().map(preview) }</div> }
}
