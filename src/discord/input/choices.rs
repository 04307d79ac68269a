//! The choices of an option, as people say them. What Discord sends back is still their fixed name.

use super::HelpTopic;
use crate::discord::input::custom_id::RankBy;
use crate::puzzle::{Board, BoardChoice, Figure, Named};
use crate::render::Paper;
use crate::service::Period;
use crate::solver::random::Grade;
use crate::words::{Language, tr};

pub trait Choice: Named {
    fn label(self, lang: Language) -> String;
}

impl Choice for BoardChoice {
    fn label(self, lang: Language) -> String {
        tr!(lang, "choice-board", name = self.name())
    }
}

impl Choice for Board {
    fn label(self, lang: Language) -> String {
        tr!(lang, "choice-board", name = self.name())
    }
}

impl Choice for Figure {
    fn label(self, lang: Language) -> String {
        tr!(lang, "choice-figure", name = self.name())
    }
}

impl Choice for Grade {
    fn label(self, lang: Language) -> String {
        tr!(lang, "choice-grade", name = self.name())
    }
}

impl Choice for Paper {
    fn label(self, lang: Language) -> String {
        tr!(lang, "choice-paper", name = self.name())
    }
}

impl Choice for Period {
    fn label(self, lang: Language) -> String {
        tr!(lang, "choice-period", name = self.name())
    }
}

impl Choice for HelpTopic {
    fn label(self, lang: Language) -> String {
        tr!(lang, "choice-topic", name = self.name())
    }
}

impl Choice for RankBy {
    fn label(self, lang: Language) -> String {
        tr!(lang, "choice-by", name = self.name())
    }
}
