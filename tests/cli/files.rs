use std::collections::HashMap;
use std::io::Read;

use super::Shell;

/// The pieces of text on each page of one of the program's PDFs, and how many curves are drawn
/// there.
fn pages(pdf: &[u8]) -> Vec<(Vec<String>, usize)> {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"\nstream\n"));
    let inflate = |at: usize| {
        let mut content = String::new();
        flate2::read::ZlibDecoder::new(&pdf[at + 8..])
            .read_to_string(&mut content)
            .ok()
            .map(|_| content)
    };
    let (maps, contents): (Vec<String>, Vec<String>) = starts
        .filter_map(inflate)
        .partition(|stream| stream.contains("begincmap"));
    // Both weights of the font have the same glyph ids.
    let pair = |line: &str| {
        let (id, letter) = line
            .strip_prefix('<')?
            .strip_suffix('>')?
            .split_once("> <")?;
        Some((
            operand(&format!("<{id}>")),
            char::from_u32(u32::from_str_radix(letter, 16).ok()?)?,
        ))
    };
    let letters: HashMap<Vec<u8>, char> = maps[0].lines().filter_map(pair).collect();
    let read = |content: &String| {
        assert!(!content.contains("inf Tf"));
        let shown = content.lines().filter_map(|line| line.strip_suffix(" Tj"));
        let texts = shown.map(|ids| operand(ids).chunks(2).map(|id| letters[id]).collect());
        (
            texts.collect(),
            content.lines().filter(|line| line.ends_with(" c")).count(),
        )
    };
    contents.iter().map(read).collect()
}

/// The bytes of a PDF string, in hexadecimal or with escapes.
fn operand(string: &str) -> Vec<u8> {
    let mut rest = &string[1..string.len() - 1];
    let mut bytes = Vec::new();
    while !rest.is_empty() {
        let (byte, length) = match *rest.as_bytes() {
            _ if string.starts_with('<') => (u8::from_str_radix(&rest[..2], 16).unwrap(), 2),
            [b'\\', b'0'..=b'7', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', sign, ..] => (
                "btn_fr"
                    .find(char::from(sign))
                    .map_or(sign, |at| 8 + at as u8),
                2,
            ),
            _ => (rest.as_bytes()[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}

fn jumps_named(pages: &[(Vec<String>, usize)]) -> Vec<&str> {
    let texts = pages.iter().flat_map(|(texts, _)| texts);
    texts
        .filter_map(|text| text.strip_prefix("Jump ")?.split_once(": "))
        .map(|(_, jump)| jump)
        .collect()
}

#[test]
fn render_writes_a_png_of_the_position_or_a_gif_of_the_moves() {
    let shell = Shell::new();
    for args in [
        &["--out", "start.png"][..],
        &["--out", "later.PNG", "--moves", "4-1"],
        &["--out", "moves.gif", "--moves", "4-1"],
    ] {
        shell.run(&[&["render"], args].concat(), b"").unwrap();
    }
    let [start, later, moves] =
        ["start.png", "later.PNG", "moves.gif"].map(|name| shell.file(name));
    assert_eq!(
        image::guess_format(&moves).unwrap(),
        image::ImageFormat::Gif
    );
    assert!(
        start != later
            && [start, later, moves]
                .iter()
                .all(|file| image::load_from_memory(file).unwrap().width() == 720)
    );
}

#[test]
fn every_start_has_a_kit_with_enough_counters_and_rows_and_only_the_usual_triangles_opens_its_key()
{
    let shell = Shell::new();
    for (board, holes) in [("triangle", 15), ("triangle21", 21), ("english", 33)] {
        for empty in 1..=holes {
            let (paper, size) = [("A4", "595.27563 841.8898"), ("letter", "612 792")][empty % 2];
            let start = [
                "--board",
                board,
                "--empty",
                &empty.to_string(),
                "--paper",
                paper,
            ];
            shell
                .run(
                    &[&["kit", "--out", "kit.pdf", "--key", "key.pdf"][..], &start].concat(),
                    b"",
                )
                .unwrap();
            assert!(
                String::from_utf8_lossy(&shell.file("kit.pdf"))
                    .contains(&format!("/MediaBox [0 0 {size}]"))
            );

            let kit = pages(&shell.file("kit.pdf"));
            let key = pages(&shell.file("key.pdf"));
            assert_eq!(jumps_named(&key).len(), holes - 2);
            let is_usual = (board, empty) == ("triangle", 1);
            let (example, opening) = (jumps_named(&kit), &jumps_named(&key)[..2]);
            assert_eq!(
                [example[0] == opening[0], example == opening],
                [is_usual; 2]
            );
            let remain = if is_usual {
                "12 counters remain"
            } else {
                "1 counter remains"
            };
            assert!(kit[0].0.contains(&remain.into()));
            // A counter's circle is sixteen curves, filled and then stroked.
            assert_eq!(kit[2].1, (holes - 1 + 3) * 32);
            let rows: Vec<usize> = kit[3]
                .0
                .iter()
                .filter_map(|text| text.parse().ok())
                .collect();
            assert!(rows.into_iter().eq(1..=holes - 2));
        }
    }
}

#[test]
fn the_key_is_written_out_and_says_that_it_is_one_of_many() {
    let shell = Shell::new();
    shell
        .run(&["kit", "--out", "kit.pdf", "--key", "key.pdf"], b"")
        .unwrap();
    let key = pages(&shell.file("key.pdf"));
    assert_eq!(
        jumps_named(&key)[..2],
        ["4 over 2 into 1", "6 over 5 into 4"]
    );
    assert!(key[0].0.iter().any(|text| text.contains("one way of many")));
}

#[test]
fn a_mistake_leaves_no_file_behind() {
    let shell = Shell::new();
    for (args, cause) in [
        (&["render", "--out", "board.jpg"][..], "use .png or .gif"),
        (
            &["render", "--out", "board.gif", "--moves", "4-1 4-1"],
            "no peg in 4",
        ),
        (&["render", "--out", "absent/board.png"], "no such folder"),
        (&["kit", "--out", "kit.txt"], "use .pdf"),
        (
            &["kit", "--out", "kit.pdf", "--key", "absent/key.pdf"],
            "cannot write absent/key.pdf",
        ),
        (
            &["kit", "--out", "kit.pdf", "--key", "./kit.pdf"],
            "same file",
        ),
        (
            &["kit", "--out", "kit.pdf", "--pegs", "1"],
            "nothing to play",
        ),
    ] {
        let complaint = shell.run(args, b"").unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
        assert_eq!(
            std::fs::read_dir(shell.0.path()).unwrap().count(),
            0,
            "{args:?}"
        );
    }
}

#[test]
fn the_kits_words() {
    let shell = Shell::new();
    let mut words = String::new();
    for start in [
        &["--board", "triangle"],
        &["--board", "english"],
        &["--pegs", "1,2"],
    ] {
        shell
            .run(
                &[&["kit", "--out", "kit.pdf", "--key", "key.pdf"][..], start].concat(),
                b"",
            )
            .unwrap();
        for (texts, _) in ["kit.pdf", "key.pdf"]
            .iter()
            .flat_map(|file| pages(&shell.file(file)))
        {
            // The numbers of holes and rows would drown the rest.
            words.extend(
                texts
                    .iter()
                    .filter(|text| text.len() > 2)
                    .map(|text| format!("{text}\n")),
            );
            words.push('\n');
        }
    }
    insta::assert_snapshot!(words);
}

#[test]
fn a_levels_kit_and_key_name_the_level_and_the_kit_has_no_jump_of_the_key() {
    let shell = Shell::new();
    for level in ["1", "41", "55"] {
        shell
            .run(
                &[
                    "kit", "--out", "kit.pdf", "--key", "key.pdf", "--level", level,
                ],
                b"",
            )
            .unwrap();
        let [kit, key] = ["kit.pdf", "key.pdf"].map(|name| pages(&shell.file(name)));
        for (texts, _) in kit.iter().chain(&key) {
            assert!(texts[0].starts_with(&format!("Level {level}")), "{texts:?}");
        }
        assert!(
            jumps_named(&kit)
                .iter()
                .all(|jump| jumps_named(&key).iter().take(2).all(|first| first != jump))
        );
    }
}
