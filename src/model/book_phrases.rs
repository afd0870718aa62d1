//! What a book says in its own words, in each language that has them. The translations are model-written.

use super::Language;

/// Each `{}` is a place for [`filled`](super::phrases::filled) to put something.
pub struct BookPhrases {
    pub contents: &'static str,
    pub how_to_play: &'static str,
    pub rights: &'static str,
    pub puzzles: &'static str,
    pub large_print: &'static str,
    /// A word search's four levels.
    pub levels: [&'static str; 4],
    pub search_rules: &'static str,
    pub hidden_answer_rules: &'static str,
    pub crossword_rules: &'static str,
}

impl BookPhrases {
    /// English, for a language that has none of its own.
    pub fn of(language: Option<&Language>) -> &'static Self {
        match language.map(Language::code) {
            Some("es") => &SPANISH,
            Some("fr") => &FRENCH,
            Some("de") => &GERMAN,
            Some("it") => &ITALIAN,
            Some("pt") => &PORTUGUESE,
            Some("nl") => &DUTCH,
            _ => &ENGLISH,
        }
    }
}

const ENGLISH: BookPhrases = BookPhrases {
    contents: "Contents",
    how_to_play: "How to play",
    rights: "All rights reserved.",
    puzzles: "{} puzzles",
    large_print: "Large print",
    levels: ["Beginner", "Easy", "Standard", "Expert"],
    search_rules: "Each word is hidden in the grid in a straight line, without its spaces. Draw a ring round it, and cross it off.",
    hidden_answer_rules: "Where a puzzle has a row of boxes, its leftover letters spell a hidden answer. Read them like a page, and write them in.",
    crossword_rules: "Each clue has the number of the square where its answer starts. Write one letter in each square, going across or down. Answers that cross share a letter.",
};

const SPANISH: BookPhrases = BookPhrases {
    contents: "Índice",
    how_to_play: "Cómo jugar",
    rights: "Todos los derechos reservados.",
    puzzles: "{} pasatiempos",
    large_print: "Letra grande",
    levels: ["Principiante", "Fácil", "Normal", "Experto"],
    search_rules: "Cada palabra está escondida en línea recta, sin sus espacios. Rodéala y táchala.",
    hidden_answer_rules: "Si hay una fila de casillas, las letras sobrantes forman una respuesta oculta. Léelas como una página y escríbelas.",
    crossword_rules: "Cada definición lleva el número de la casilla donde empieza su respuesta. Escribe una letra en cada casilla. Las respuestas que se cruzan comparten una letra.",
};

const FRENCH: BookPhrases = BookPhrases {
    contents: "Sommaire",
    how_to_play: "Comment jouer",
    rights: "Tous droits réservés.",
    puzzles: "{} grilles",
    large_print: "Gros caractères",
    levels: ["Débutant", "Facile", "Moyen", "Expert"],
    search_rules: "Chaque mot est caché en ligne droite, sans ses espaces. Entourez-le, puis barrez-le.",
    hidden_answer_rules: "Quand une grille est suivie de cases, les lettres restantes forment une réponse cachée. Lisez-les comme une page, et inscrivez-les.",
    crossword_rules: "Chaque définition porte le numéro de la case où commence sa réponse. Écrivez une lettre par case. Les mots qui se croisent partagent une lettre.",
};

const GERMAN: BookPhrases = BookPhrases {
    contents: "Inhalt",
    how_to_play: "So wird gespielt",
    rights: "Alle Rechte vorbehalten.",
    puzzles: "{} Rätsel",
    large_print: "Großdruck",
    levels: ["Anfänger", "Leicht", "Mittel", "Schwer"],
    search_rules: "Jedes Wort ist in gerader Linie und ohne Leerzeichen versteckt. Kreise es ein und streiche es durch.",
    hidden_answer_rules: "Hat ein Rätsel eine Reihe Kästchen, ergeben die übrigen Buchstaben eine Lösung. Lies sie Zeile für Zeile und trage sie ein.",
    crossword_rules: "Jede Frage trägt die Nummer des Feldes, in dem ihre Antwort beginnt. Schreibe in jedes Feld einen Buchstaben. Wörter, die sich kreuzen, teilen sich einen Buchstaben.",
};

const ITALIAN: BookPhrases = BookPhrases {
    contents: "Indice",
    how_to_play: "Come si gioca",
    rights: "Tutti i diritti riservati.",
    puzzles: "{} giochi",
    large_print: "Caratteri grandi",
    levels: ["Principiante", "Facile", "Medio", "Esperto"],
    search_rules: "Ogni parola è nascosta in linea retta, senza spazi. Cerchiala e cancellala.",
    hidden_answer_rules: "Dove c’è una fila di caselle, le lettere rimaste formano una risposta nascosta. Leggile riga per riga e scrivile.",
    crossword_rules: "Ogni definizione ha il numero della casella in cui inizia la risposta. Scrivi una lettera in ogni casella. Le parole che si incrociano hanno una lettera in comune.",
};

const PORTUGUESE: BookPhrases = BookPhrases {
    contents: "Índice",
    how_to_play: "Como jogar",
    rights: "Todos os direitos reservados.",
    puzzles: "{} passatempos",
    large_print: "Letra grande",
    levels: ["Iniciante", "Fácil", "Médio", "Difícil"],
    search_rules: "Cada palavra está escondida em linha reta, sem os espaços. Circule-a e risque-a.",
    hidden_answer_rules: "Quando há uma fila de casas, as letras que sobram formam uma resposta oculta. Leia-as linha a linha e escreva-as.",
    crossword_rules: "Cada pista tem o número da casa onde começa a resposta. Escreva uma letra em cada casa. As palavras que se cruzam têm uma letra em comum.",
};

const DUTCH: BookPhrases = BookPhrases {
    contents: "Inhoud",
    how_to_play: "Zo speel je",
    rights: "Alle rechten voorbehouden.",
    puzzles: "{} puzzels",
    large_print: "Grote letters",
    levels: ["Beginner", "Makkelijk", "Gemiddeld", "Moeilijk"],
    search_rules: "Elk woord is in een rechte lijn verstopt, zonder spaties. Omcirkel het en streep het door.",
    hidden_answer_rules: "Heeft een puzzel een rij vakjes, dan vormen de overgebleven letters een oplossing. Lees ze regel voor regel en vul ze in.",
    crossword_rules: "Elke omschrijving heeft het nummer van het vakje waar het antwoord begint. Schrijf in elk vakje één letter. Woorden die elkaar kruisen, delen een letter.",
};
