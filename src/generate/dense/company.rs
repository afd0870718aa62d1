//! Which words may stand in one grid: no two forms of one word, none inside another, none printed in
//! another's clue, and no clue twice.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::taste::Taste;
use crate::generate::clues::printed_in;
use crate::lexicon::blocklist;
use crate::model::Letter;

/// A shorter answer inside a longer one is only chance.
pub const SHORTEST_CONTAINED: usize = 5;

struct Member<'a> {
    answer: String,
    length: usize,
    stems: Vec<String>,
    clues: Vec<Clue<'a>>,
}

struct Clue<'a> {
    text: &'a str,
    gives_away: Vec<String>,
}

pub struct Company<'a> {
    taste: &'a Taste<'a>,
    /// Each with the clue that is being kept free for it.
    members: Vec<(Rc<Member<'a>>, Option<usize>)>,
    answers: HashSet<String>,
    /// Of the members, and of the banned words.
    stems: HashSet<String>,
    printed: HashMap<String, usize>,
    /// Each listing that has been tried; `None` if it is unfit.
    known: HashMap<usize, Option<Rc<Member<'a>>>>,
}

impl<'a> Company<'a> {
    /// `fixed` are the answers that stand already, whatever is wrong with them.
    pub fn new(taste: &'a Taste<'a>, fixed: &[Vec<Letter>]) -> Self {
        let mut company = Self {
            taste,
            members: Vec::new(),
            answers: fixed.iter().map(Letter::join).collect(),
            stems: taste
                .banned
                .iter()
                .flat_map(|word| taste.dictionary.stems(&Letter::spell(word)))
                .collect(),
            printed: taste.clues.iter().flat_map(|clue| printed_in(clue)).map(|word| (word, 1)).collect(),
            known: HashMap::new(),
        };
        for letters in fixed {
            let member = Rc::new(company.member(letters, taste.dictionary.find(letters)));
            let clue = company.free_clue(&member);
            company.seat(member, clue);
        }
        company
    }

    fn member(&self, letters: &[Letter], listing: Option<usize>) -> Member<'a> {
        let dictionary = self.taste.dictionary;
        let clues = listing.map(|listing| dictionary.clues(listing)).unwrap_or_default();
        Member {
            answer: Letter::join(letters),
            length: letters.len(),
            stems: dictionary.stems(letters),
            clues: clues.into_iter().map(|text| Clue { text, gives_away: printed_in(text) }).collect(),
        }
    }

    fn free_clue(&self, member: &Member<'_>) -> Option<usize> {
        let is_taken = |clue: &str| {
            self.members.iter().any(|(other, own)| own.is_some_and(|own| other.clues[own].text == clue))
        };
        member.clues.iter().position(|clue| {
            !clue.gives_away.iter().any(|word| self.answers.contains(word)) && !is_taken(clue.text)
        })
    }

    fn seat(&mut self, member: Rc<Member<'a>>, clue: Option<usize>) {
        self.answers.insert(member.answer.clone());
        self.stems.extend(member.stems.iter().cloned());
        for word in clue.iter().flat_map(|&clue| &member.clues[clue].gives_away) {
            *self.printed.entry(word.clone()).or_default() += 1;
        }
        self.members.push((member, clue));
    }

    pub fn count(&self) -> usize {
        self.members.len()
    }

    pub fn has(&self, listing: usize) -> bool {
        self.answers.contains(&Letter::join(&self.taste.dictionary.letters(listing)))
    }

    /// Returns whether the word may join, and has.
    pub fn admit(&mut self, listing: usize) -> bool {
        if !self.known.contains_key(&listing) {
            let letters = self.taste.dictionary.letters(listing);
            let is_fit = !blocklist::is_unfit(&Letter::join(&letters).to_lowercase());
            self.known.insert(listing, is_fit.then(|| Rc::new(self.member(&letters, Some(listing)))));
        }
        let Some(member) = self.known[&listing].clone() else { return false };
        let holds = |outer: &Member<'_>, inner: &Member<'_>| {
            inner.length >= SHORTEST_CONTAINED
                && outer.length > inner.length
                && outer.answer.contains(&inner.answer)
        };
        if member.stems.iter().any(|stem| self.stems.contains(stem))
            || self.printed.get(&member.answer).is_some_and(|&count| count > 0)
            || self.members.iter().any(|(other, _)| holds(other, &member) || holds(&member, other))
        {
            return false;
        }
        let clue = self.free_clue(&member);
        let is_admitted = clue.is_some() || member.clues.is_empty();
        if is_admitted {
            self.seat(member, clue);
        }
        is_admitted
    }

    /// Takes back the last that was admitted.
    pub fn dismiss(&mut self) {
        let Some((member, clue)) = self.members.pop() else { return };
        self.answers.remove(&member.answer);
        for stem in &member.stems {
            self.stems.remove(stem);
        }
        for word in clue.iter().flat_map(|&clue| &member.clues[clue].gives_away) {
            self.printed.entry(word.clone()).and_modify(|count| *count -= 1);
        }
    }
}
