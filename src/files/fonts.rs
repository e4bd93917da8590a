//! The fonts, held once for both the window and exported diagrams.

use std::sync::OnceLock;

macro_rules! font {
    ($name:literal) => {
        (
            $name,
            include_bytes!(concat!("../../assets/fonts/", $name, ".otf")),
        )
    };
}

/// Each with its name: Latin, and then Chinese.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) static REGULAR: [(&str, &[u8]); 2] =
    [font!("Inter-Regular"), font!("NotoSansSC-Regular")];
#[cfg(not(target_arch = "wasm32"))]
pub(crate) static BOLD: [(&str, &[u8]); 2] = [font!("Inter-SemiBold"), font!("NotoSansSC-Bold")];

#[cfg(target_arch = "wasm32")]
pub(crate) static REGULAR: [(&str, &[u8]); 1] = [font!("Inter-Regular")];
#[cfg(target_arch = "wasm32")]
pub(crate) static BOLD: [(&str, &[u8]); 1] = [font!("Inter-SemiBold")];

/// A page fetches the Chinese ones when it first shows a letter of theirs: regular, and then bold.
pub(crate) static FETCHED: OnceLock<[Vec<u8>; 2]> = OnceLock::new();
pub(crate) const FETCHED_NAMES: [&str; 2] = ["NotoSansSC-Regular", "NotoSansSC-Bold"];

/// All of one weight that are at hand.
pub(crate) fn of_weight(is_bold: bool) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let weight = usize::from(is_bold);
    let fetched = FETCHED
        .get()
        .map(|it| (FETCHED_NAMES[weight], &*it[weight]));
    [REGULAR, BOLD][weight].into_iter().chain(fetched)
}
