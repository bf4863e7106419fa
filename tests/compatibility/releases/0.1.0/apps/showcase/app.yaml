# Every stock component, and every style of app bar.
format: 1
id: showcase
name: Showcase
package: org.example.showcase
icon: palette
color: "#1668DC"
theme: {font: inter, headings: playfair, page: gray, second: "#F5A700"}
state:
  - create table player (playing integer)
seed:
  - insert into player values (0)
home: home
pages:
  home:
    title: Showcase
    bar: brand
    header:
      - {search_link: Find anything, margin: [0, 16, 8, 16]}
      - {tabs: tab, options: [All, Unread, Saved]}
    fields: {tab: All}
    pad: 12
    gap: 12
    fab: {label: New, icon: pencil}
    body:
      - card:
          - columns: 4
            gap: 8
            grid:
              - each: [form, dates, media, charts, chinese, lists, atlas, feed]
                shortcut: "{value}"
                icon: star
                color: purple
                label: "{value}"
                do:
                  - {when: ":value = 'form'", open: form}
                  - {when: ":value = 'dates'", open: dates}
                  - {when: ":value = 'media'", open: media}
                  - {when: ":value = 'charts'", open: charts}
                  - {when: ":value = 'chinese'", open: chinese}
                  - {when: ":value = 'lists'", open: lists}
                  - {when: ":value = 'atlas'", open: atlas}
                  - {when: ":value = 'feed'", open: feed}
      - {hero: [title: Weekend escapes, caption: From $89 a night], picture: beach, radius: card}
      - card:
          - {comment: Loved the view! 😍👍🏽 🇯🇵, by: Nora, time: 2 h, below: [{stars: 3.5}]}
          - row: [{tag: New}, {badge: 12}, spacer, {meta: 3 km, icon: map_marker}, {link: More}]
            gap: 8

  form:
    title: Form
    bar: center
    actions: [{label: Save}]
    fields: {size: M, on: 1}
    pad: 16
    gap: 10
    body:
      - {input: email, title: Email, invalid: ":email not like '%@%'", error: That is no address}
      - {input: amount, hint: Amount, keyboard: number, icon: currency_usd}
      - {when: ":amount > 50", caption: Over the limit}
      - {input: secret, hint: Password, keyboard: password}
      - {select: size, title: Size, options: [S, M, L]}
      - {slider: volume, name: Volume}
      - row: [{caption: "Volume {volume}", weight: 1}, {stepper: guests, name: guests, max: 3}]
      - pad: 0
        gap: 0
        card:
          - {toggle: Reminders, checked: ":on", do: [set: {on: "{not :on}"}]}
          - {checkbox: I agree, checked: ":on", do: [set: {on: "{not :on}"}]}
      - gap: 8
        row:
          - {outlined: Skip, weight: 1}
          - {tonal: Later, weight: 1}
          - {button: Next, weight: 1, enabled: ":guests > 1", do: [toast: Went on]}

  dates:
    title: Dates
    bar: large
    fields: {start: "2026-03-12"}
    pad: 16
    gap: 12
    body:
      - row: [{date_field: end, title: Return, weight: 3}, {time_field: time, weight: 2}]
        gap: 8
      - card: [{calendar: start, allow: ":cell >= date('now')", marked: ":cell like '%5'"}]

  media:
    bar: none
    fill: "#3A1F4D > #101014"
    query: select playing from player
    pad: [0, 24]
    gap: 14
    body:
      - row: [back]
      - {picture: cover, key: a, ratio: 1, radius: card}
      - column: [title: Night Ferry, caption: The Lanterns]
      - {player: , position: 75, length: 214, playing: ":playing", previous: [toast: Start],
         next: [toast: End], toggle: [sql: update player set playing = not playing]}

  charts:
    title: Charts
    pad: 16
    gap: 12
    body:
      - card:
          - chart: line
            data: select name as label, draw(name) % 50 as value from people
      - card:
          - row:
              - weight: 1
                stack: [{ring: 0.72, height: 110}, {title: 72%, at: center}]
              - {chart: donut, data: "select name as label, rowid as value from people limit 4",
                 height: 110, weight: 1}
      - card:
          - {step: Ordered, subtitle: Monday, detail: "9:12", checked: "1"}
          - {step: Shipped, subtitle: Expected on Friday}
          - {progress: "{0.4}"}

  chinese:
    title: 附近的好店
    bar: brand
    pad: 8
    gap: 8
    header: [{search: words, hint: 搜索商品, margin: [0, 12, 10, 12]}]
    body:
      - masonry: true
        gap: 8
        grid:
          - each: 6
            pad: 0
            gap: 0
            card:
              - {picture: product, key: "{value}", ratio: "{0.8 + :value % 3 * 0.2}"}
              - pad: 8
                column:
                  - {text: "春季新款，轻便透气（限时优惠）Pro {value} 代", size: 14, lines: 2}
                  - gap: 6
                    row:
                      - {text: "¥{:value * 399:,}", color: red, face: bold, size: 17}
                      - {text: ¥2999, strike: true, size: 12, color: muted}

  lists:
    title: Lists
    body:
      - heading: Typefaces
      - pad: [0, 16]
        gap: 8
        wrap:
          - {text: Roboto, font: roboto, face: bold}
          - {text: DM Sans, font: dm_sans}
          - {text: Poppins, font: poppins, face: medium}
          - {text: Nunito, font: nunito, face: bold}
          - {text: Barlow, font: barlow}
          - {text: Lora, font: lora}
          - {text: Mono, font: mono, face: light}
      - {chips: person, options: select name as value from people, pad: [12, 16]}
      - {note: "Chosen: {person}"}
      - each: select name from people
        item: "{name}"
        subtitle: Online
        lead: [{picture: portrait, key: "{name}", width: 44, ratio: 1, radius: full}]
        trail: [{chip: Follow, label: "Follow {name}", do: [toast: "Following {name}"]}]
        do: [toast: "Opened {name}"]
      - strip: [{each: 20, chip: "Last {value}", do: [toast: "Reached {value}"]}]

  atlas:
    bar: overlay
    body:
      - weight: 1
        stack:
          - {picture: route, key: town}
          - {each: 4, pin: "${:value * 45}", x: "{:value * 0.22}", y: "{0.2 + :value % 3 * 0.2}",
             checked: ":value = 2"}
    floating:
      - {card: [title: Old Town, caption: 12 places], at: bottom, width: 330, margin: 16, shadow: true}

  feed:
    title: Chat
    anchor: bottom
    body:
      - {bubble: Are you on your way? I can keep the table for ten more minutes., time: "9:12"}
      - {bubble: Nearly there, mine: "1", time: "9:14"}
      - {blank: No more messages, icon: chat_outline}
    footer: [composer: draft]
