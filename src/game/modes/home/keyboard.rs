//! A keyboard on the screen, for typing a name with a gamepad.

use bevy_egui::egui;
use bevy_egui::egui::{Ui, vec2};

use crate::game::ui::{Text, tr, widgets};

const COLUMNS: usize = 18;
const KEY_HEIGHT: f32 = 30.0;
/// Each page's tab and its letters. The Chinese are common family names, and then given names.
pub(super) const PAGES: [(&str, &str); 4] = [
    (
        "ABC",
        "abcdefghijklmnopqrstuvwxyz0123456789-.'áàâäãåçéèêëíîïñóôöõøúüýßčćłńřšśžż",
    ),
    (
        "АБВ",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўђјљњћџ0123456789",
    ),
    (
        "姓",
        "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊小老阿",
    ),
    (
        "名",
        "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚英华玉兰红梅文辉力建国志海波宇浩然子轩涵欣怡梓晨雨佳思婷俊鹏飞龙凯鑫天一安乐宁云山春雪月星光大哥姐球",
    ),
];

/// A word begins with a capital.
pub(super) fn show(ui: &mut Ui, text: &Text, page: &mut usize, name: &mut String) {
    ui.horizontal_wrapped(|ui| {
        ui.scope(|ui| {
            ui.set_max_width(300.0);
            widgets::choice(ui, page, PAGES.iter().map(|it| it.0.to_owned()).enumerate());
        });
        if ui.button(tr!(text, "players-space")).clicked() {
            name.push(' ');
        }
        if ui.button(tr!(text, "players-erase")).clicked() {
            name.pop();
        }
    });
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.spacing_mut().button_padding = vec2(0.0, 0.0);
    let columns = COLUMNS
        .min(((ui.available_width() + 4.0) / (widgets::target(ui, 0.0) + 4.0)) as usize)
        .max(1);
    let width = (ui.available_width() + 4.0) / columns as f32 - 4.0;
    let begins_word = name.chars().next_back().is_none_or(|it| " -".contains(it));
    let letters = Vec::from_iter(PAGES[*page].1.chars());
    for row in letters.chunks(columns) {
        ui.horizontal(|ui| {
            for &letter in row {
                // No word begins with ß, whose capital is two letters.
                let typed: String = if begins_word && letter.to_uppercase().len() == 1 {
                    letter.to_uppercase().collect()
                } else {
                    letter.into()
                };
                if ui
                    .add_sized(
                        [width, widgets::target(ui, KEY_HEIGHT)],
                        egui::Button::new(&typed),
                    )
                    .clicked()
                {
                    name.push_str(&typed);
                }
            }
        });
    }
}
