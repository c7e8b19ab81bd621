mod script;
mod silence;
mod travel;
