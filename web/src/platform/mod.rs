//! The browser: links, storage, workers and the document. Only this folder calls it directly.

pub mod code_editor;
pub mod dom;
pub mod download;
pub mod environment;
pub mod files;
pub mod folders;
pub mod kept_file;
pub mod link;
pub mod pictures;
pub mod release;
pub mod sandbox;
pub mod storage;
pub mod worker;
