use super::super::print::{Printout, Sheet};
use super::*;

#[test]
fn a_plan_is_a_cover_and_a_page_for_each_drill_on_either_paper_in_either_language() {
    let week = plans::plan(&RealRecord::default(), Default::default(), 0, 30);
    for (language, paper, size, font) in [
        (Language::English, Paper::Letter, "612 792", "Inter-Regular"),
        (
            Language::Chinese,
            Paper::A4,
            "595.28 841.89",
            "NotoSansSC-Bold",
        ),
    ] {
        let set_out = SetOutCourse {
            course: TEST.course.clone(),
            cards: TEST.cards.clone(),
        };
        let printout = Printout {
            text: &Text::with_terms(language, String::new()),
            paper,
            week: Some(&week),
            courses: vec![Sheet {
                set_out,
                table_name: "9 ft".into(),
                done: 0,
            }],
            player: "(a) \\ 한".into(),
        };
        let pdf = printout.pdf().unwrap();
        let source = String::from_utf8_lossy(&pdf);
        assert_eq!(
            source.matches(&format!("/MediaBox [0 0 {size}]")).count(),
            6
        );
        // Only the glyphs in use are embedded.
        assert!(
            source.contains(font) && pdf.len() < 400_000,
            "{}",
            pdf.len()
        );
    }
}
