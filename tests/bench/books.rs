use crate::making::list;
use crate::{Row, timed};

pub const ROWS: &[Row] = &[
    ("book: 100 lists to a PDF and its cover", || from_lists(100)),
    ("book: 1,000 lists", || from_lists(1000)),
    #[cfg(feature = "gui")]
    ("book: previewing a one-word change among 100", changed_word),
];

/// A row of 20 words for each.
fn spreadsheet(count: u64) -> String {
    let row = |seed| {
        list(20, 135, seed).iter().fold(format!("List number {seed}"), |row, word| row + "," + word.text())
            + "\n"
    };
    (0..count).map(row).collect()
}

/// The whole command, from reading the file to writing both.
fn from_lists(count: u64) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    std::fs::write("lists.csv", spreadsheet(count)).unwrap();
    let command = "wordloom new search --lists lists.csv --seed 1 --paper 8x10 --cover cover.pdf -o book.pdf";
    let time = timed(3, |_| {
        assert_eq!(
            wordloom::program::run_on(command.split(' ').map(Into::into)),
            std::process::ExitCode::SUCCESS
        )
    });
    format!("{time}, file {:.2} MB", std::fs::metadata("book.pdf").unwrap().len() as f64 / 1e6)
}

/// From entering the word in the editor to the frame that shows its pages in the book.
#[cfg(feature = "gui")]
fn changed_word() -> String {
    use egui::{Event, Key, Modifiers};
    use egui_kittest::Harness;
    use egui_kittest::kittest::{NodeT, Queryable};
    use wordloom::program::Window;

    fn wait(app: &mut Harness<'_, Window>, has_happened: impl Fn(&Harness<'_, Window>) -> bool) {
        app.run_steps(2);
        let began = std::time::Instant::now();
        while !has_happened(app) {
            crate::frames::pause(began);
            app.step();
        }
    }
    fn click(app: &mut Harness<'_, Window>, label: &str) {
        wait(app, |app| app.query_by_label(label).is_some_and(|node| !node.accesskit_node().is_disabled()));
        app.get_by_label(label).click_accesskit();
    }

    let home = tempfile::tempdir().unwrap();
    let builder = Harness::builder().with_size([1120.0, 780.0]).with_step_dt(0.001);
    let mut app = builder.build_eframe(|setup| Window::new(&setup.egui_ctx, home.path().into(), None));
    app.key_press_modifiers(Modifiers::COMMAND, Key::B);
    app.run_steps(2);
    app.event(Event::Paste(spreadsheet(100)));
    click(&mut app, "Add 100 puzzles");
    click(&mut app, "17. List number 16: Standard");
    timed(10, |nth| {
        click(&mut app, "Edit puzzle");
        app.run_steps(2);
        app.get_all_by_label_contains("Word: ").next().unwrap().focus();
        app.key_press_modifiers(Modifiers::COMMAND, Key::A);
        app.event(Event::Text(["walrus", "badger"][nth as usize % 2].into()));
        click(&mut app, "Back to the book");
        wait(&mut app, |app| app.state().shows_book());
    })
}
