//! Encodings, dates and workbooks as people save them.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use std::io::{Cursor, Read, Write};

use doorstep_text::dates::{Token, find};
use doorstep_text::workbook::{WorkbookError, tables};
use doorstep_text::{decode, decoding};

#[test]
fn french_and_dutch_read_alike_in_every_encoding_that_excel_and_notepad_write() {
    for text in ["Récupération;Livraison\n18:04;18:21", "Enlèvement", "coördinaten (°)", "Zoë", "à 5 €"]
    {
        let marked_utf16: Vec<_> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
        for bytes in [text.into(), format!("\u{feff}{text}").into(), marked_utf16, windows] {
            let mut streamed = String::new();
            decoding(&bytes[..]).unwrap().read_to_string(&mut streamed).unwrap();
            assert_eq!([decode(&bytes), streamed], [text; 2]);
        }
    }
}

/// Each date as it is read near 20 June 2026, and each time.
fn read(text: &str) -> String {
    let word = |token: &Token| match token {
        Token::Date(date) => date.read(true, jiff::civil::date(2026, 6, 20)).unwrap().to_string(),
        Token::Time(time) => {
            time.clock.to_string() + &time.offset.map(|it| it.to_string()).unwrap_or_default()
        }
        Token::Impossible => "?".into(),
    };
    find(text, false).tokens.iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn one_day_is_found_in_three_languages() {
    for text in [
        "2026-06-23",
        "23/06/26",
        "23-6-2026",
        "23.06.2026",
        "di 23/06",
        "di. 23-06",
        "dinsdag 23 juni 2026",
        "dinsdag",
        "mar. 23/06",
        "mar. 23 juin",
        "Mardi 23 juin 2026",
        "Tue, 23rd June",
        "June 23, 2026",
        "23-Jun-26",
        "di 23.06",
        "Commandes du 23/6",
    ] {
        assert_eq!(read(text), "2026-06-23", "{text}");
    }
    assert_eq!(
        [read("Mar 23"), read("1er août"), read("2 mrt. 2026")],
        ["2026-03-23", "2026-08-01", "2026-03-02"]
    );
}

#[test]
fn times_are_found_as_belgians_write_them() {
    for text in
        ["18:17", "18u17", "18 h 17", "18h17", "18:17u", "18.17 uur", "6:17 p.m.", "om 18 uur 17", "۱۸:۱۷"]
    {
        assert_eq!(read(text), "18:17:00", "{text}");
    }
    assert_eq!(read("18u – 19 h, 8pm"), "18:00:00 19:00:00 20:00:00");
    assert_eq!(read("18:04-18:21 18:04:00-18:21:00"), "18:04:00 18:21:00 18:04:00 18:21:00");
    assert_eq!(read("18:04:10 GMT-4, 18:71"), "18:04:10-04 ?");
}

#[test]
fn words_and_house_numbers_are_no_dates() {
    assert_eq!(read("Pizza di Roma, Marsveld 2/4, 12 hamburgers, 3 uien, Sam 18:04"), "18:04:00");
}

/// A workbook of one sheet. Style 1 is a time of day, and style 2 a date.
fn workbook(rows: &str) -> Vec<u8> {
    let files = [
        ("_rels/.rels", r#"<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#.to_owned()),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="a" sheetId="1" r:id="s"/></sheets></workbook>"#.into()),
        ("xl/_rels/workbook.xml.rels", r#"<Relationships><Relationship Id="s" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/a.xml"/></Relationships>"#.into()),
        ("xl/styles.xml", r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/><xf numFmtId="14"/></cellXfs></styleSheet>"#.into()),
        ("xl/worksheets/a.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ];
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn workbook_gives_its_cells_as_they_show_and_on_their_own_lines() {
    let rows = r#"<row r="1"><c r="B1" t="inlineStr"><is><t>Récupération</t></is></c></row>
        <row r="3"><c r="A3" s="2"><v>46193</v></c><c r="B3" s="1"><v>0.75277777777777777</v></c><c r="C3"><v>4.5</v></c></row>"#;
    assert_eq!(tables(&workbook(rows)).unwrap(), ["\tRécupération\n\t\n2026-06-20\t18:04:00\t4.5\n"]);
}

#[test]
fn workbook_with_a_far_cell_or_another_binary_is_refused() {
    let far = workbook(r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#);
    assert_eq!(tables(&far), Err(WorkbookError::TooLarge));
    assert_eq!(tables(b"\xd0\xcf\x11\xe0\0\0"), Err(WorkbookError::Unreadable));
}
