//! Downloads a language's compiler when it is first wanted, and prepares its sandbox.

use std::cell::RefCell;
use std::rc::Rc;

use quay_lui_core::Fault;
use quay_lui_tracer::Language;
use serde::Deserialize;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::download::{self, Part, Store};
use crate::platform::files::Blob;
use crate::platform::{release, sandbox};
use crate::ui::{Live, use_live};

/// The sandbox in which compiled C++ runs. It is apart from Clang's, so that Stop leaves Clang warm.
pub const WASM_SANDBOX: &str = "wasm";
const PARALLEL_DOWNLOADS: usize = 4;

/// `editor-toolchains.json`, which `web/editor/toolchains.js` writes.
#[derive(Deserialize)]
struct Manifest {
    cpp: Vec<File>,
    python: Vec<File>,
}

#[derive(Deserialize)]
struct File {
    name: String,
    parts: Vec<Part>,
}

fn parts(files: &[File]) -> impl Iterator<Item = &Part> {
    files.iter().flat_map(|file| &file.parts)
}

impl Manifest {
    async fn load() -> Option<Self> {
        release::json("editor-toolchains.json").await
    }

    fn files(&self, language: Language) -> &[File] {
        if language == Language::Cpp { &self.cpp } else { &self.python }
    }
}

/// In bytes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Download {
    pub done: u64,
    pub total: u64,
}

#[derive(Clone, Default, PartialEq)]
pub struct Toolchain {
    pub download: Download,
    pub is_ready: bool,
    pub failure: Option<Fault>,
}

thread_local! {
    /// The parts that this page has, so that a download can be resumed even without a cache.
    static AT_HAND: RefCell<Vec<(String, Blob)>> = const { RefCell::new(Vec::new()) };
}

fn at_hand(part: &Part) -> Option<Blob> {
    AT_HAND.with_borrow(|all| {
        all.iter().find(|(name, _)| *name == part.name).map(|(_, bytes)| bytes.clone())
    })
}

fn keep_at_hand(part: &Part, bytes: Blob) {
    AT_HAND.with_borrow_mut(|all| all.push((part.name.clone(), bytes)));
}

fn progress(files: &[File]) -> Download {
    let done = parts(files).filter(|part| at_hand(part).is_some()).map(|part| part.size).sum();
    Download { done, total: parts(files).map(|part| part.size).sum() }
}

/// Finds out what the device has. If the toolchain `is_wanted`, it gets the rest.
async fn load(
    language: Language,
    is_wanted: bool,
    store: &Store,
    state: &Live<Toolchain>,
) -> Option<()> {
    let manifest = Manifest::load().await?;
    let files = manifest.files(language);
    for part in parts(files).filter(|part| at_hand(part).is_none()) {
        store.kept(part).await.into_iter().for_each(|bytes| keep_at_hand(part, bytes));
    }
    let report = || state.change(|state| state.download = progress(files));
    report();
    if !is_wanted {
        return Some(());
    }

    let missing =
        RefCell::new(parts(files).filter(|part| at_hand(part).is_none()).collect::<Vec<_>>());
    let download_parts = async || {
        while let Some(part) = { missing.borrow_mut().pop() } {
            keep_at_hand(part, store.download(part).await?);
            report();
        }
        Some(())
    };
    futures_util::future::join_all((0..PARALLEL_DOWNLOADS).map(|_| download_parts()))
        .await
        .into_iter()
        .collect::<Option<()>>()?;

    let whole = |file: &File| {
        Some((
            file.name.clone(),
            download::join(&file.parts.iter().map(at_hand).collect::<Option<Vec<_>>>()?),
        ))
    };
    let (scripts, whole_files) =
        (sandbox::Scripts::load().await?, files.iter().map(whole).collect::<Option<Vec<_>>>()?);
    sandbox::prepare(WASM_SANDBOX, scripts.clone(), &[]);
    sandbox::prepare(language.into(), scripts, &whole_files);
    state.change(|state| state.is_ready = true);
    // What is left of older compilers goes.
    store
        .retain(|name| {
            parts(&manifest.cpp).chain(parts(&manifest.python)).any(|part| part.name == name)
        })
        .await;
    Some(())
}

/// A compiler that will not start may have been damaged on the device, so the next Run fetches it again.
pub fn discard(language: Language) {
    sandbox::forget(language.into());
    AT_HAND.take();
    spawn_local(async move {
        if let Some(manifest) = Manifest::load().await {
            Store::open()
                .await
                .retain(|name| parts(manifest.files(language)).all(|part| part.name != name))
                .await;
        }
    });
}

/// It downloads for as long as `wanted` stays the same number. Another number tries again.
#[hook]
pub fn use_toolchain(language: Language, wanted: Option<u32>) -> Toolchain {
    let state = use_live::<Toolchain>();
    use_memo(wanted, |_| {
        state.change(|state| {
            (state.is_ready, state.failure) = (sandbox::is_prepared(language.into()), None)
        })
    });
    let loading = state.clone();
    use_effect_with(wanted, move |wanted| {
        let (is_wanted, store_in_use) = (wanted.is_some(), Rc::new(RefCell::new(None::<Store>)));
        let slot = Rc::downgrade(&store_in_use);
        spawn_local(async move {
            let store = Store::open().await;
            let Some(slot) = slot.upgrade().filter(|_| !loading.get().is_ready) else { return };
            slot.replace(Some(store.clone()));
            if load(language, is_wanted, &store, &loading).await.is_none()
                && is_wanted
                && !store.is_cancelled()
            {
                loading.change(|state| state.failure = Some(Fault::new("download")));
                release::report_if_outdated(move |outdated| {
                    loading.change(|state| state.failure = Some(outdated))
                });
            }
        });
        move || store_in_use.take().iter().for_each(Store::cancel)
    });
    state.get()
}
