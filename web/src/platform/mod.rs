//! The browser: links, storage, workers and the document. Only this folder calls it directly.

pub mod dom;
pub mod environment;
pub mod files;
pub mod kept_file;
pub mod link;
pub mod pictures;
pub mod release;
pub mod storage;
pub mod worker;
