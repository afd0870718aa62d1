//! Which theme each day has: a festival's on its day, and otherwise the next of a fixed round.

use chrono::{Datelike, Days, NaiveDate, Weekday};
use icu_calendar::cal::{ChineseTraditional, Hebrew, Hijri};
use icu_calendar::{Calendar, Date, Gregorian};

use super::effort::Dice;
use crate::lexicon::Theme;

#[derive(Clone, Copy)]
enum Day {
    /// A month and a day.
    Fixed(u32, u32),
    FourthThursdayOfNovember,
    DaysBeforeEaster(u64),
    /// A month's number and a day, in another calendar.
    Hebrew(u8, u8),
    Hijri(u8, u8),
    Chinese(u8, u8),
    /// The eve of the moon's first day of this age, on or after a month and day. It finds a Hindu festival
    /// to within a day.
    EveOfMoon {
        age: u8,
        from: (u32, u32),
    },
}

/// Where two fall together, the later one here has the next day.
const FESTIVALS: [(&str, Day); 26] = [
    ("new-year", Day::Fixed(1, 1)),
    ("valentines-day", Day::Fixed(2, 14)),
    ("st-patricks-day", Day::Fixed(3, 17)),
    ("nowruz", Day::Fixed(3, 21)),
    ("earth-day", Day::Fixed(4, 22)),
    // The United Nations' Global Day of Parents.
    ("mothers-and-fathers", Day::Fixed(6, 1)),
    ("midsummer", Day::Fixed(6, 24)),
    ("halloween", Day::Fixed(10, 31)),
    ("day-of-the-dead", Day::Fixed(11, 2)),
    ("christmas", Day::Fixed(12, 25)),
    ("kwanzaa", Day::Fixed(12, 26)),
    ("thanksgiving", Day::FourthThursdayOfNovember),
    ("easter", Day::DaysBeforeEaster(0)),
    ("lunar-new-year", Day::Chinese(1, 1)),
    ("mid-autumn-festival", Day::Chinese(8, 15)),
    ("ramadan-and-eid", Day::Hijri(10, 1)),
    ("passover", Day::Hebrew(7, 15)),
    ("hanukkah", Day::Hebrew(3, 25)),
    ("diwali", Day::EveOfMoon { age: 1, from: (10, 17) }),
    ("holi", Day::EveOfMoon { age: 17, from: (2, 27) }),
    ("carnival", Day::DaysBeforeEaster(47)),
    ("spring", Day::Fixed(3, 20)),
    ("summer", Day::Fixed(6, 21)),
    ("autumn", Day::Fixed(9, 22)),
    ("harvest", Day::Fixed(9, 29)),
    ("winter", Day::Fixed(12, 21)),
];

pub fn theme_of(date: NaiveDate) -> Theme {
    let mut taken = Vec::new();
    for (name, day) in FESTIVALS {
        let free = day.in_year(date.year()).and_then(|due| due.iter_days().find(|day| !taken.contains(day)));
        if free == Some(date)
            && let Ok(theme) = Theme::named(name)
        {
            return theme;
        }
        taken.extend(free);
    }
    let is_for_any_day = |theme: &Theme| !["festivals", "first-words"].contains(&theme.group());
    let mut round: Vec<Theme> = Theme::all().iter().copied().filter(is_for_any_day).collect();
    Dice::new(0).shuffle(&mut round);
    round[date.num_days_from_ce().unsigned_abs() as usize % round.len()]
}

impl Day {
    fn in_year(self, year: i32) -> Option<NaiveDate> {
        match self {
            Self::Fixed(month, day) => NaiveDate::from_ymd_opt(year, month, day),
            Self::FourthThursdayOfNovember => NaiveDate::from_weekday_of_month_opt(year, 11, Weekday::Thu, 4),
            Self::DaysBeforeEaster(days) => {
                let easter = Gregorian::easter(year);
                let easter = NaiveDate::from_ymd_opt(
                    year,
                    easter.month().ordinal.into(),
                    easter.day_of_month().0.into(),
                )?;
                easter.checked_sub_days(Days::new(days))
            }
            Self::Hebrew(month, day) => first_in(year, Hebrew::new, (month, day)),
            Self::Hijri(month, day) => first_in(year, Hijri::new_umm_al_qura, (month, day)),
            Self::Chinese(month, day) => first_in(year, ChineseTraditional::new, (month, day)),
            Self::EveOfMoon { age, from: (month, day) } => {
                let is_of_age = |date: &NaiveDate| {
                    converted(*date, ChineseTraditional::new()).is_some_and(|(_, day)| day == age)
                };
                rest_of_year(year, month, day)?.skip(1).find(is_of_age)?.pred_opt()
            }
        }
    }
}

fn rest_of_year(year: i32, month: u32, day: u32) -> Option<impl Iterator<Item = NaiveDate>> {
    Some(NaiveDate::from_ymd_opt(year, month, day)?.iter_days().take_while(move |date| date.year() == year))
}

/// The first date of a year that has this month and day in another calendar.
fn first_in<C: Calendar>(year: i32, calendar: fn() -> C, month_and_day: (u8, u8)) -> Option<NaiveDate> {
    rest_of_year(year, 1, 1)?.find(|&date| converted(date, calendar()) == Some(month_and_day))
}

/// A date's month and day in another calendar. A leap month has the number of the month before it.
fn converted(date: NaiveDate, calendar: impl Calendar) -> Option<(u8, u8)> {
    let date =
        Date::try_new_iso(date.year(), date.month() as u8, date.day() as u8).ok()?.to_calendar(calendar);
    Some((date.month().number(), date.day_of_month().0))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::{FESTIVALS, NaiveDate, Theme, theme_of};

    #[test]
    fn festivals_have_their_days() {
        let days = [
            ("2026-12-25", "christmas"),
            ("2026-04-05", "easter"),
            ("2026-02-17", "lunar-new-year"),
            ("2026-04-02", "passover"),
            ("2026-12-05", "hanukkah"),
            ("2026-03-20", "ramadan-and-eid"),
            ("2026-11-08", "diwali"),
            ("2026-03-04", "holi"),
            ("2026-11-26", "thanksgiving"),
        ];
        assert_eq!(days.map(|(date, _)| (date, theme_of(date.parse().unwrap()).name())), days);
        assert_eq!(
            FESTIVALS.len(),
            Theme::search("").iter().filter(|theme| theme.group() == "festivals").count()
        );
    }

    #[test]
    fn no_theme_comes_again_within_ninety_days() {
        let mut last_seen = HashMap::new();
        for date in NaiveDate::from_ymd_opt(2026, 10, 1).unwrap().iter_days().take(500) {
            let before = last_seen.insert(theme_of(date).name(), date);
            assert!(before.is_none_or(|before| (date - before).num_days() > 90), "{date}");
        }
    }
}
