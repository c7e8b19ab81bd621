//! Many files at once, chosen or dropped, and the files within folders.

use js_sys::{Array, JsString, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry, HtmlInputElement,
};
use yew::prelude::*;

use super::dom;

/// A file and its path, which begins at the folder that was chosen. `None` if it could not be opened.
pub type FileAtPath = (String, Option<Blob>);

/// macOS spells accents apart from their letters, and one name would seem to be two.
fn composed(path: &str) -> String {
    JsString::from(path).normalize("NFC").into()
}

fn with_path(file: web_sys::File) -> FileAtPath {
    let path =
        Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
    (
        composed(&path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())),
        Some(file.into()),
    )
}

fn listed(files: Option<web_sys::FileList>) -> Vec<FileAtPath> {
    files
        .iter()
        .flat_map(|files| (0..files.length()).filter_map(|index| files.get(index)))
        .map(with_path)
        .collect()
}

/// The files of an `<input type="file">`, which is emptied so that they can be chosen again.
pub fn take_all_chosen(picker: &NodeRef) -> Vec<FileAtPath> {
    let Some(picker) = picker.cast::<HtmlInputElement>() else { return Vec::new() };
    let files = listed(picker.files());
    picker.set_value("");
    files
}

/// It stops once it has more than `most`.
async fn files_within(mut entries: Vec<FileSystemEntry>, most: usize) -> Vec<FileAtPath> {
    let mut files = Vec::new();
    while let Some(entry) = entries.pop().filter(|_| files.len() <= most) {
        if entry.is_file() {
            let file: &FileSystemFileEntry = entry.unchecked_ref();
            let opened = JsFuture::from(Promise::new(&mut |done, fail| {
                file.file_with_callback_and_callback(&done, &fail)
            }));
            files.push((
                composed(entry.full_path().trim_start_matches('/')),
                opened.await.ok().map(Blob::from),
            ));
            continue;
        }
        // A folder gives its entries a hundred at a time.
        let reader = entry.unchecked_ref::<FileSystemDirectoryEntry>().create_reader();
        let next = || {
            JsFuture::from(Promise::new(&mut |done, fail| {
                drop(reader.read_entries_with_callback_and_callback(&done, &fail))
            }))
        };
        while let Some(batch) = next()
            .await
            .ok()
            .map(Array::unchecked_from_js)
            .filter(|batch: &Array| batch.length() > 0)
        {
            entries.extend(batch.iter().map(JsCast::unchecked_into::<FileSystemEntry>));
        }
    }
    files
}

/// Hears the files that are dropped anywhere. Of more than `most`, it hears some more than that.
#[hook]
pub fn use_dropped(most: usize, take: Callback<Vec<FileAtPath>>) {
    dom::use_event(None, "dragover", Callback::from(|event: Event| event.prevent_default()));
    let on_drop = move |event: Event| {
        event.prevent_default();
        let Some(transfer) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
        let (items, take) = (transfer.items(), take.clone());
        let entries: Vec<_> = (0..items.length())
            .filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?)
            .collect();
        if entries.iter().all(FileSystemEntry::is_file) {
            return take.emit(listed(transfer.files()));
        }
        yew::platform::spawn_local(async move { take.emit(files_within(entries, most).await) });
    };
    dom::use_event(None, "drop", Callback::from(on_drop));
}
