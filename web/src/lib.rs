//! The pages. Data flows one way: link → puzzle and options → worker → view. What a person does
//! makes a new link, or a new step.

#[macro_use]
pub mod words;

mod platform;
pub mod problems;
pub mod settings;
mod site;
mod ui;
pub mod workbench;

pub use site::Edition;

pub fn start(edition: Edition) {
    yew::Renderer::<site::App>::with_root_and_props(platform::dom::app_root(), edition).render();
}
