# yaml-language-server: $schema=../../spec/app.schema.json
format: 1
id: nookery
name: Nookery
domain: travel
package: org.example.nookery
icon: home_heart
color: "#A3296B"
theme: {font: poppins, headings: lora, corners: round, second: "#1F7A6D"}
scratch: [wanted]
notifications:
  - {title: Your next stay is coming up, text: Your door code is ready in Trips., open: trips}

content:
  listings:
    columns: [id, name, city, kind, scene, bedrooms, street]
    rows:
      - [1, Aspen Hollow, Denver, Cabin, landscape, 3, 18 Elk Run]
      - [2, Brickyard Loft, Denver, Apartment, room, 1, 240 Kiln Street]
      - [3, Foothill House, Denver, House, house, 4, 7 Mesa Drive]
      - [4, The Pecan Porch, Austin, House, house, 3, 61 Grackle Lane]
      - [5, Bluebonnet Studio, Austin, Apartment, room, 1, 905 Limestone Road]
      - [6, Creekside Casita, Austin, Cabin, landscape, 2, 33 Cypress Bend]
      - [7, Gaslight Rooms, Boston, Apartment, room, 2, 12 Cobble Court]
      - [8, Captain's Cottage, Boston, House, house, 3, 4 Ropewalk Way]
      - [9, Saltmarsh Hut, Boston, Cabin, beach, 1, 88 Plover Point]
      - [10, Skyline Perch, Chicago, Apartment, city, 2, 510 Girder Avenue]
      - [11, Greystone Garden, Chicago, House, house, 4, 73 Prairie Row]
      - [12, Printer's Attic, Chicago, Apartment, room, 1, 29 Inkwell Street]
      - [13, Tidepool Bungalow, San Diego, House, beach, 3, 15 Kelp Walk]
      - [14, Canyon Lookout, San Diego, Cabin, landscape, 2, 402 Sage Rim]
      - [15, Lemon Tree Flat, San Diego, Apartment, room, 1, 56 Citrus Court]
      - [16, Flamingo Suite, Miami, Apartment, room, 2, 310 Coral Parade]
      - [17, Villa Mangrove, Miami, House, house, 4, 9 Egret Isle]
      - [18, Driftwood Shack, Miami, Cabin, beach, 1, 27 Sandbar Road]
      - [19, Fiddler's Rest, Nashville, Cabin, landscape, 2, 140 Hickory Hollow]
      - [20, Vinyl Loft, Nashville, Apartment, room, 1, 45 Chorus Street]
      - [21, Magnolia Manor, Nashville, House, house, 4, 82 Bluff Pike]
  comforts:
    columns: [value, icon]
    rows: [[Pool, pool], [Hot tub, hot_tub], [Pets allowed, paw], [Free parking, car], [Workspace, laptop], [Fireplace, fireplace]]
  remarks:
    columns: [remark]
    rows:
      - [Spotless and just like the photos. We slept wonderfully.]
      - [A short walk to coffee and groceries. Check-in took a minute.]
      - ["A little street noise at night, but the kitchen has everything."]
      - [Our host left fresh bread and a list of favorite walks.]
      - [The morning light alone is worth the trip.]

state:
  - >-
    create table homes (id integer primary key, name text, city text, kind text, scene text,
      bedrooms integer, street text, rate integer, cleaning integer, rating real, reviews integer, host text)
  - create table amenities (home integer references homes, amenity text)
  - create table days (day text primary key, surcharge integer)
  - create table blocked (home integer references homes, day text)
  - >-
    create table wanted (place text, arrive text, depart text, adults integer, children integer,
      most integer, style text, comfort text)
  - create table lists (id integer primary key, title text not null)
  - create table wishes (list integer references lists, home integer references homes, primary key (list, home))
  - >-
    create table bookings (id integer primary key, home integer references homes, arrive text, depart text,
      guests integer, total integer, status text, door text)
  - create table chat (id integer primary key, booking integer references bookings, body text, mine integer)
  - >-
    create view matches as
    select h.* from homes h, wanted
    where place in (city, 'Anywhere') and 2 * bedrooms >= adults + children and rate <= most
      and style in (kind, 'Any') and (comfort = 'Any' or (id, comfort) in (select * from amenities))
      and not exists (select 1 from blocked where home = id and day >= arrive and day < depart)
  - >-
    create view stays as
    select b.*, name, city, scene, street, host, rate, cleaning, bedrooms
    from bookings b join homes h on h.id = home
  - >-
    create table arrivals (booking integer primary key references bookings, guest text, contact text, hour text,
      passport text, note text)
seed:
  - >-
    insert into homes
    select *, 50 + 30 * bedrooms + draw('rate', id) % 20 * 3 + id % 3, 25 + 5 * (draw('clean', id) % 9),
      (440 + draw('rating', id) % 60) / 100.0, 12 + draw('reviews', id) % 300,
      (select name from people where rowid = 1 + (draw('host') % 24 + l.id) % 24)
    from listings l
  - insert into amenities select id, value from homes, comforts where (draw('has', id) % 2 + comforts.rowid) % 2 or draw(id, value) % 4 = 0
  - >-
    with recursive n(day) as (select '2026-03-01' union all select date(day, '+1 day') from n where day < '2026-04-30')
    insert into days select day, 30 * (strftime('%w', day) in ('5', '6')) from n
  - insert into blocked select id, day from homes, days where day between '2026-04-24' and '2026-04-27' and draw('busy', id) % 2
  - insert into wanted values ('Anywhere', '', '', 1, 0, 300, 'Any', 'Any')
  - insert into lists (title) values ('Summer ideas'), ('Family reunion'), ('City breaks'), ('Just us two')
  - insert into wishes select 1 + n % 4, id from (select id, row_number() over (order by draw('wish', id)) as n from homes) where n <= 13
  - >-
    insert into bookings (home, arrive, depart, guests, status, door)
    select id, date('now', shift || ' days'), date('now', (shift + 2 + draw('nights', id) % 2) || ' days'), 2,
      iif(n < 4, 'Confirmed', 'Completed'), 1000 + draw('door', id) % 9000
    from (select id, n, iif(n < 4, 9 * n - 4 + draw('start', id) % 3, -15 * n) as shift from
      (select id, row_number() over (order by draw('city', city)) as n from homes where id % 3 = draw('pick', city) % 3))
    where n <= 6
  - >-
    update bookings set total = (select cleaning + rate * (julianday(depart) - julianday(arrive)) from homes where id = home)
      + (select total(surcharge) from days where day >= arrive and day < depart)
  - insert into chat (booking, body, mine) select id, 'Thanks for booking ' || name || '! Write any time if you need something.', 0 from stays

components:
  span: {text: "{strftime('%b %-d', :arrive)} – {strftime('%b %-d', :depart)}", size: 14}
  home_card:
    label: "{name}"
    do: [open: home]
    gap: 1
    column:
      - margin: [0, 0, 8, 0]
        stack:
          - {picture: "{scene}", key: "{name}", ratio: 1.6, radius: card}
          - {when: ":rating >= 4.8", text: Much loved, size: 12, face: medium, fill: card, radius: full, pad: [4, 10], at: top_left, margin: 10}
          - $it
      - row: [{text: "{name}", size: 16, face: bold, weight: 1}, {meta: "{rating:.2f} ({reviews})", icon: star, color: text}]
      - caption: "{kind} in {city} · Sleeps {2 * :bedrooms}"
      - {text: "${rate} a night", size: 14, face: medium}
  # The first tap sets the field `arrive`, and a tap on a later day sets `depart`.
  range:
    gap: 10
    column:
      - each: select min(day) as first from days where day >= date('now') group by substr(day, 1, 7)
        gap: 4
        column:
          - {text: "{strftime('%B %Y', :first)}", size: 16, face: bold}
          - row: [{each: [M, T, W, T, F, S, S], caption: "{value}", align: center, weight: 1}]
          - columns: 7
            grid:
              - {each: "select 1 from days limit (strftime('%w', :first) + 6) % 7", stack: []}
              - each: select day from days where day >= :first and day < date(:first, 'start of month', '+1 month')
                label: "{day}"
                text: "{substr(:day, 9) + 0}"
                align: center
                height: 40
                radius: full
                enabled: not exists (select 1 from blocked where home = $it and day = :day)
                fill: "{iif(:day in (:arrive, :depart), 'accent', iif(:day > :arrive and :day < :depart, 'accent/16', 'clear'))}"
                do:
                  - query: select :arrive != '' and :depart = '' and :day > :arrive as closing
                  - set: {arrive: "{iif(:closing, :arrive, :day)}", depart: "{iif(:closing, :day, '')}"}
  quote:
    each: >-
      select count(*) as nights, sum(surcharge) as weekend, sum(:rate + surcharge) + :cleaning as price
      from days where day >= :arrive and day < :depart having nights
    gap: 4
    column: $it

tabs:
  - {label: Explore, icon: magnify, page: explore}
  - {label: Wishlists, icon: heart_outline, page: wishlists}
  - {label: Trips, icon: bag_suitcase_outline, page: trips}

home: explore
pages:
  explore:
    bar: none
    query: select * from wanted
    header:
      - pad: [6, 16, 10, 16]
        gap: 10
        row:
          - label: Where to?
            do: [open: search]
            weight: 1
            fill: card
            border: line
            shadow: true
            radius: full
            pad: [8, 16]
            gap: 10
            row:
              - {icon: magnify, color: accent}
              - column:
                  - {text: "{iif(:place = 'Anywhere', 'Where to?', :place)}", size: 14, face: bold}
                  - {text: "{iif(:depart = '', 'Any week', strftime('%b %-d', :arrive) || ' – ' || strftime('%b %-d', :depart))} · Guests: {:adults + :children}",
                     size: 12, color: muted}
          - {icon: tune_variant, label: Filters, size: 20, pad: 12, border: muted/50, radius: full, do: [open: filters]}
    pad: [4, 16, 70, 16]
    gap: 18
    body:
      - each: select * from matches order by draw(id)
        home_card:
        empty: [{blank: No homes match, text: Try other dates or fewer filters., icon: home_search}]
    floating: [{button: Map, icon: map, fill: text, height: 44, at: bottom, margin: 14, do: [open: map]}]

  search:
    title: Plan a stay
    query: select * from wanted
    fields: {place: "{place}", arrive: "{arrive}", depart: "{depart}", adults: "{adults}", children: "{children}"}
    pad: [4, 16]
    gap: 10
    body:
      - {select: place, title: Where, options: select 'Anywhere' as value union select city from homes}
      - row: [{text: Adults, weight: 1}, {stepper: adults, name: adults, max: 8}]
      - row: [{text: Children, weight: 1}, {stepper: children, name: children, min: 0, max: 6}]
      - divider
      - range: "0"
    footer:
      - button: Search
        icon: magnify
        margin: [8, 16]
        do:
          - {require: ":arrive = '' or :depart != ''", else: Choose a check-out day}
          - sql: update wanted set place = :place, arrive = :arrive, depart = :depart, adults = :adults, children = :children
          - back: true

  filters:
    title: Filters
    bar: center
    query: select * from wanted
    fields: {most: "{most}", style: "{style}", comfort: "{comfort}"}
    actions: [{label: Reset, do: [set: {most: "300", style: Any, comfort: Any}]}]
    pad: [8, 16]
    gap: 12
    body:
      - section: Up to ${most} a night
      - chart: bars
        height: 70
        data: select '' as label, count(*) as value, iif(min(rate) <= :most, 'accent', 'line') as color from homes group by rate / 15
      - {slider: most, name: Highest price, min: 100, max: 300, step: 20}
      - section: Type of place
      - {choices: style, options: [Any, House, Apartment, Cabin]}
      - section: Must have
      - {choices: comfort, options: select 'Any' as value union all select value from comforts}
    footer:
      - {button: Show homes, margin: [8, 16], do: [sql: "update wanted set most = :most, style = :style, comfort = :comfort", back: true]}

  map:
    bar: overlay
    fields: {picked: 0}
    body:
      - weight: 1
        stack:
          - {picture: map, key: "{select place from wanted}"}
          - each: select *, id * 8 % 21 as spot from matches
            pin: ${rate}
            x: "{0.06 + :spot % 3 * 0.36 + draw('x', :id) % 16 / 100.0}"
            y: "{0.14 + :spot / 3 * 0.095}"
            checked: :picked = :id
            do: [set: {picked: "{id}"}]
    floating:
      - each: select * from matches where id = :picked
        label: "{name}"
        do: [open: home]
        at: bottom
        width: 330
        margin: 14
        pad: 10
        shadow: true
        card:
          - gap: 12
            row:
              - {picture: "{scene}", key: "{name}", width: 76, ratio: 1, radius: field}
              - column: [{text: "{name}", face: bold}, caption: "{kind} in {city}", {meta: "{rating:.2f} · ${rate} a night", icon: star}]

  home:
    takes: [id]
    query: select * from homes where id = :id
    bar: overlay
    actions:
      - {label: Share, icon: share_variant, do: [share: "{name} in {city}, ${rate} a night on Nookery"]}
      - {label: Save, icon: heart_outline, do: [open: save]}
    body:
      - {picture: "{scene}", key: "{name}", height: 240}
      - pad: 16
        gap: 12
        column:
          - {text: "{name}", size: 27, face: bold}
          - caption: "{kind} in {city} · Sleeps {2 * :bedrooms} · Cleaning fee ${cleaning}"
          - {border: line, radius: card, pad: 10, row: [{stat: Rating, value: "{rating:.2f}"},
              {stat: Reviews, value: "{reviews}"}, {stat: Bedrooms, value: "{bedrooms}"}]}
          - {item: "Hosted by {host}", subtitle: Replies within an hour, pad: 0, face: medium,
             lead: [{picture: portrait, key: "{host}", width: 44, ratio: 1, radius: full}]}
          - {gap: 8, row: [{each: 3, picture: room, key: "{name}{value}", ratio: 1.2, weight: 1, radius: field}]}
          - section: What you get
          - gap: 10
            grid: [{each: "select * from comforts join amenities on amenity = value where home = :id", meta: "{value}", icon: "{icon}", size: 14}]
          - section: From past guests
          - each: select remark, name as guest from remarks r join people p on p.rowid = 1 + draw(:id, remark) % 24 order by draw(remark, :id) limit 3
            comment: "{remark}"
            by: "{guest}"
            time: February
    footer:
      - divider
      - pad: [8, 16]
        row:
          - {weight: 1, column: [{text: "${rate} a night", size: 16, face: bold}, caption: $30 more on Fri and Sat]}
          - {button: Reserve, fill: accent >> pink, do: [open: reserve]}

  save:
    title: Save to a wishlist
    takes: [id]
    body:
      - each: select id as list, title, (id, :id) in (select * from wishes) as kept from lists
        checkbox: "{title}"
        checked: :kept
        do:
          - {when: ":kept", sql: "delete from wishes where list = :list and home = :id"}
          - {when: "not :kept", sql: "insert into wishes values (:list, :id)"}
      - {input: fresh, title: New wishlist, hint: Give it a name, margin: 16}
      - tonal: Create and save
        margin: [0, 16]
        enabled: trim(:fresh) != ''
        do:
          - sql: insert into lists (title) values (trim(:fresh))
          - sql: insert into wishes values (last_insert_rowid(), :id)
          - back: true
          - toast: Saved to {fresh}

  reserve:
    title: Confirm and pay
    takes: [id]
    query: select * from homes, wanted where id = :id
    fields: {arrive: "{arrive}", depart: "{depart}", guests: "{min(:adults + :children, 2 * :bedrooms)}"}
    pad: [0, 16]
    gap: 10
    body:
      - {item: "{name}", subtitle: "{kind} in {city}", pad: 0, face: bold,
         lead: [{picture: "{scene}", key: "{name}", width: 72, ratio: 1.3, radius: field}]}
      - row: [{text: Guests, weight: 1}, {stepper: guests, name: guests, max: 2 * :bedrooms}]
      - range: :id
    footer:
      - pad: [10, 16]
        fill: surface
        quote:
          - {fact: "${rate} × {nights} nights", value: "${:rate * :nights}"}
          - {fact: Weekend nights and cleaning, value: "${:weekend + :cleaning}"}
          - {fact: Total, value: "${price}", bold: true}
          - button: Pay and book
            do:
              - require: not exists (select 1 from blocked where home = :id and day >= :arrive and day < :depart)
                else: Some of those nights are not available
              - sql: insert into bookings values (null, :id, :arrive, :depart, :guests, :price, 'Confirmed', 1000 + draw('door', :id) % 9000)
              - root: trips
              - toast: You're going to {city}!

  wishlists:
    title: Wishlists
    bar: large
    pad: [8, 16]
    body:
      - gap: 14
        grid:
          - each: select id as list, title from lists
            label: "{title}"
            do: [open: wishlist]
            column:
              - {picture: house, key: "{title}", ratio: 1, radius: card, margin: [0, 0, 6, 0]}
              - {text: "{title}", face: bold, lines: 1}
              - caption: "{select count(*) from wishes where list = :list} saved"

  wishlist:
    title: "{title}"
    takes: [list, title]
    pad: [8, 16]
    gap: 18
    body:
      - each: select homes.* from homes join wishes on home = id where list = :list order by draw(id)
        home_card:
          - {icon: heart, label: "Remove {name}", color: accent, fill: card, size: 20, radius: full, at: top_right, margin: 8,
             do: [sql: "delete from wishes where list = :list and home = :id"]}
        empty: [{blank: Nothing saved yet, icon: heart_outline}]

  trips:
    title: Trips
    bar: large
    pad: [8, 16]
    gap: 10
    body:
      - each: select status as kind from bookings group by status order by status != 'Confirmed', status desc
        gap: 10
        column:
          - section: "{case :kind when 'Confirmed' then 'Upcoming' when 'Completed' then 'Where you have been' else :kind end}"
          - each: select * from stays where status = :kind order by arrive
            label: Stay at {name}
            do: [open: booking]
            gap: 14
            row:
              - {picture: "{scene}", key: "{name}", width: 84, ratio: 1.1, radius: field}
              - {weight: 1, column: [{text: "{name}", face: bold}, caption: "{city} · ${total}", span]}
              - {icon: chevron_right, color: muted}

  booking:
    title: Your stay
    takes: [id]
    query: select * from stays where id = :id
    body:
      - {hero: [title: "{name}", text: "{street}, {city}"], picture: "{scene}", key: "{name}", ratio: 2.1, radius: card, margin: [0, 16]}
      - pad: 16
        gap: 8
        column:
          - row:
              - {stat: Check-in from 3 PM, value: "{strftime('%a, %b %-d', :arrive)}"}
              - {stat: Check-out by 11 AM, value: "{strftime('%a, %b %-d', :depart)}"}
          - divider
          - {fact: Status, value: "{status}"}
          - {fact: Guests, value: "{guests}"}
          - {when: ":status = 'Confirmed'", fact: Door code, value: "{door}"}
          - {fact: Total paid, value: "${total}", bold: true}
      - {item: Message host, detail: "{host}", icon: message_outline, arrow: true, do: [open: chat]}
      - when: :status = 'Confirmed'
        column:
          - {item: Check in online, icon: key_outline, arrow: true, do: [open: arrival],
             detail: "{select 'From ' || hour from arrivals where booking = :id}"}
          - {item: Change dates, icon: calendar_edit, arrow: true, do: [open: change]}
          - item: Cancel stay
            icon: cancel
            arrow: true
            do:
              - dialog:
                  title: Cancel this stay?
                  text: ${total} will go back to your card.
                  buttons:
                    - label: Keep it
                    - {label: Cancel and refund, do: [sql: update bookings set status = 'Cancelled' where id = :id]}

  change:
    title: Change dates
    takes: [id]
    query: select home, rate, cleaning, total, arrive as old_arrive, depart as old_depart from stays where id = :id
    fields: {arrive: "{old_arrive}", depart: "{old_depart}"}
    pad: [0, 16]
    gap: 8
    body: [caption: "Tap the new check-in day, then the check-out day.", range: ":home"]
    footer:
      - pad: [10, 16]
        fill: surface
        quote:
          - {fact: "Paid for {strftime('%b %-d', :old_arrive)} – {strftime('%b %-d', :old_depart)}", value: "${total}"}
          - {fact: "New total, {nights} nights", value: "${price}"}
          - {fact: "{iif(:price < :total, 'Your refund', 'More to pay')}", value: "${abs(:price - :total)}", bold: true}
          - button: Confirm change
            enabled: (:arrive, :depart) != (:old_arrive, :old_depart)
            do:
              - require: not exists (select 1 from blocked where home = :home and day >= :arrive and day < :depart)
                else: Some of those nights are not available
              - sql: update bookings set arrive = :arrive, depart = :depart, total = :price where id = :id
              - back: true
              - toast: Your dates are changed

  chat:
    takes: [id]
    query: select host, name from stays where id = :id
    toolbar:
      - {picture: portrait, key: "{host}", width: 36, ratio: 1, radius: full}
      - column: [{text: "{host}", face: bold}, caption: "{name}"]
    anchor: bottom
    body: [{each: "select body, mine from chat where booking = :id", bubble: "{body}", mine: ":mine"}]
    footer: [{composer: draft, do: [sql: "insert into chat values (null, :id, trim(:draft), 1)"]}]

  arrival:
    title: Check in online
    takes: [id]
    query: select host from stays where id = :id
    pad: [4, 16]
    gap: 12
    body:
      - {tonal: Use my location for a live arrival time, icon: crosshairs_gps, size: 13,
         do: [permission: location, toast: "{host} can now see where you are"]}
      - {text: Arriving at *, size: 13, face: medium, color: muted}
      - {choices: hour, options: [3 PM, 5 PM, 7 PM, 9 PM]}
      - {input: guest, title: Lead guest *}
      - {input: contact, title: Phone or email *}
      - {input: passport, title: Passport number}
      - {input: birthday, title: Date of birth}
      - {input: employer, title: Employer}
      - {input: remark, title: "Anything {host} should know?", lines: 2}
      - fill: second/10
        card:
          - {meta: One more step for Express Arrival, icon: flash, color: second}
          - {input: express_email, title: Email for Nookery and partners}
    footer:
      - button: Send to host
        margin: [8, 16]
        enabled: :hour != '' and trim(:guest) != '' and trim(:contact) != ''
        do:
          - sql: insert or replace into arrivals values (:id, trim(:guest), trim(:contact), :hour, trim(:passport), trim(:remark))
          - back: true
          - toast: You are checked in
