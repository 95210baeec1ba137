use crate::table::*;
use gloam_screens::proofing::Sketch;
use gloam_screens::*;
use gloam_sim::*;

fn shot(name: &str, table: &Table, page: &Page, over: &str) {
    let mut sketch = Sketch::over(
        table.canvas,
        &std::fs::read(format!("/tmp/w/hud/docs/screenshots/{over}.png")).unwrap(),
    )
    .unwrap();
    sketch.draw_with(page, &CONTENT, |source| {
        let Source::Map(storey, part) = source else { return None };
        let map = Automap::new(
            &CONTENT,
            &table.level,
            &Knowledge::of(&table.level, &table.state),
            storey,
        );
        Some(image::RgbaImage::from_fn(part.width as u32, part.height as u32, |x, y| {
            let (x, y) = (
                (x as i32 + part.x - map.bounds.x).clamp(0, map.bounds.width - 1),
                (y as i32 + part.y - map.bounds.y).clamp(0, map.bounds.height - 1),
            );
            image::Rgba(map.pixels[(y * map.bounds.width + x) as usize])
        }))
    });
    sketch.picture.save(format!("/tmp/w/hud/target/{name}.png")).unwrap();
}

#[test]
fn look() {
    let (mut table, mut bots) = (Table::new(1, 4), bots());
    let (big, small) = (Canvas::of_hud(1280, 720), Canvas::of_hud(639, 359));
    table.canvas = big;
    table.keys = Keys::DESK;
    table.wait(1.0);
    shot("a", &table, &table.hud(&[]), "hall");
    table.keys = Keys::PAD;
    for turn in 0..900 {
        table.play(&mut bots, 4);
        table.pass(&[], 0.066);
        if turn > 250 && table.memory.callouts() > 0 {
            break;
        }
    }
    let (pos, from) = (
        table.state.hero(ME).pos,
        table.state.hero(ME).pos + Vec3::new(cm(200), cm(200), Fx::ZERO),
    );
    table.hear(EventKind::Hit, |it| Event { who: Who::Hero(ME), pos, from, amount: 1, ..it });
    table.pass(&[], 0.1);
    shot("b", &table, &table.hud(&["Bo opens the door"]), "hall");
    table.canvas = small;
    shot("c1", &table, &table.hud(&["Bo opens the door"]), "hall");
    let with = |table: &Table, f: &dyn Fn(&mut Hud)| {
        let mut hud = table.hud_with(&[]);
        f(&mut hud);
        hud.page(&table.view())
    };
    table.keys = Keys::of(gloam_settings::Gear::Pad, gloam_settings::Family::PlayStation);
    shot(
        "c2",
        &table,
        &with(&table, &|h| h.notice = Some(Notice::NoPad(Some(h.keys.device.quick)))),
        "hall",
    );
    shot("c3", &table, &with(&table, &|h| h.open_map = Some(0)), "hall");
    shot(
        "c4",
        &table,
        &with(&table, &|h| {
            h.pointer = Some(Point::default());
            h.part = Part::Watches(Some(Playback {
                first: 0,
                frame: 600,
                last: 6_000,
                speed: Some(0.5),
            }))
        }),
        "hall",
    );
    let start = std::time::Instant::now();
    for _ in 0..200 {
        std::hint::black_box(table.hud(&["Bo opens the door"]));
    }
    println!("page {:?} {} widgets", start.elapsed() / 200, table.hud(&[]).widgets.len());
    Seat::all().take(4).for_each(|s| table.fell(s));
    table.run(3);
    shot("c5", &table, &with(&table, &|h| h.scene.is_wiped = true), "hall");
    let mut t = crate::results::won_by(crate::arena::arena(true, 4), ME);
    t.canvas = small;
    shot("c6", &t, &t.page(Subject::Ending), "hall");
    let mut t = crate::results::decided(Table::playing(options_of(Mode::Siege), 4), true);
    t.canvas = small;
    shot("c7", &t, &t.page(Subject::Ending), "hall");
    let mut o = Overlay::default();
    o.toast(Toast {
        medal: Some("x".into()),
        heading: "Airborne".into(),
        words: "Slay a foe while in the air".into(),
    });
    (0..100).for_each(|_| o.pass(0.01));
    let mut t = Table::presiding(3);
    t.canvas = small;
    let console = Console::open(&t.view());
    let mut page = Hud { console: Some(&console), notice: Some(Notice::Paused), ..t.hud_with(&[]) }
        .page(&t.view());
    page.widgets
        .extend(o.page(small, Readouts { frame_rate: true, ..Readouts::default() }).widgets);
    shot("c8", &t, &page, "hall");
    let mut all = image::RgbaImage::new(1280, 1440);
    for i in 0..8 {
        image::imageops::replace(
            &mut all,
            &image::open(format!("/tmp/w/hud/target/c{}.png", i + 1)).unwrap().into_rgba8(),
            i % 2 * 640,
            i / 2 * 360,
        );
    }
    all.save("/tmp/w/hud/target/c.png").unwrap();
}
