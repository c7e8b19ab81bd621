//! The `n` of the two pages that have no board to play on.

use std::ops::RangeInclusive;

use quay_lui_core::{Fault, Params};
use yew::prelude::*;

use crate::platform::link::Link;
use crate::ui::Live;

#[derive(Properties, PartialEq)]
pub struct SizedProps {
    pub params: Params,
}

/// The link's `n`. A bad one is reported, and leaves the size as it was.
#[hook]
pub fn use_size(
    params: &Params,
    sizes: RangeInclusive<usize>,
    usual: usize,
    fault: &Live<Option<Fault>>,
) -> usize {
    let size = use_mut_ref(|| usual);
    use_memo(params.clone(), |params| {
        fault.set(params.size("n", sizes).map(|n| size.replace_with(|old| n.unwrap_or(*old))).err())
    });
    *size.borrow()
}

pub fn set_size(n: usize) {
    let link = Link::current();
    Link { params: link.params.with("n", n), ..link }.follow();
}
