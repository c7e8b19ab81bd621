use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

/// State that handlers read as it is now. Several may run before the next drawing, and a handler that
/// held a copy from the last drawing would act on the past.
pub struct Live<T> {
    value: Rc<RefCell<T>>,
    /// The value when this handle was made, so that props holding it differ after a change.
    drawn: T,
    redraw: UseForceUpdateHandle,
}

impl<T: Clone + PartialEq> Live<T> {
    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    pub fn set(&self, value: T) {
        if *self.value.borrow() != value {
            self.value.replace(value);
            self.redraw.force_update();
        }
    }

    pub fn take(&self) -> T
    where
        T: Default,
    {
        let value = self.get();
        self.set(T::default());
        value
    }

    pub fn change(&self, change: impl FnOnce(&mut T)) {
        let mut value = self.get();
        change(&mut value);
        self.set(value);
    }

    /// A handler that makes this change.
    pub fn on<E: 'static>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E>
    where
        T: 'static,
    {
        let live = self.clone();
        Callback::from(move |event| live.change(|value| change(value, event)))
    }
}

impl<T: Clone> Clone for Live<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), drawn: self.drawn.clone(), redraw: self.redraw.clone() }
    }
}

impl<T: PartialEq> PartialEq for Live<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.value, &other.value) && self.drawn == other.drawn
    }
}

#[hook]
pub fn use_live<T: Clone + Default + 'static>() -> Live<T> {
    let value = use_mut_ref(T::default);
    let drawn = value.borrow().clone();
    Live { value, drawn, redraw: use_force_update() }
}
