//! The pages. Data flows one way: link → puzzle and options → worker → view. What a person does
//! makes a new link, or a new step.

#[macro_use]
pub mod words;

pub mod board;
pub mod editor;
mod exercises;
pub mod listing;
pub mod modes;
mod platform;
pub mod problems;
pub mod puzzle;
pub mod saved;
pub mod session;
pub mod settings;
mod site;
mod ui;
pub mod workbench;
mod workers;

pub use site::Edition;

pub fn start(edition: Edition) {
    words::install(edition.messages);
    yew::Renderer::<site::App>::with_root_and_props(platform::dom::app_root(), edition).render();
}
