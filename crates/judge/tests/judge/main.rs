mod cases;
mod checker;
mod naive;
mod verdicts;
