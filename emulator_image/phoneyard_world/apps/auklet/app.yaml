# yaml-language-server: $schema=../../spec/app.schema.json
format: 1
id: auklet
name: Auklet Air
domain: travel
package: org.example.auklet
icon: airplane
color: "#123F7A"
theme: {font: barlow, corners: sharp, bar: brand, page: gray, second: "#D98A00"}
notifications:
  - {title: Check-in is open, text: Choose your seat and get your boarding pass., open: trips}

content:
  airports:
    columns: [code, city, minutes, zone, base, scene]
    rows:
      - [PDX, Portland, 0, 0, 0, landscape]
      - [DEN, Denver, 150, 1, 110, landscape]
      - [AUS, Austin, 230, 2, 150, city]
      - [BOS, Boston, 320, 3, 210, city]
      - [ORD, Chicago, 240, 2, 160, city]
      - [SAN, San Diego, 145, 0, 90, beach]
      - [MIA, Miami, 350, 3, 230, beach]
      - [BNA, Nashville, 260, 2, 170, landscape]
  fares:
    columns: [fare, extra, free_bags, perks, color]
    rows:
      - [Light, 0, 0, Cabin bag only · Non-refundable, gray]
      - [Classic, 45, 1, 1 checked bag · Non-refundable, accent]
      - [Flex, 120, 2, 2 checked bags · Full refund until departure, second]
  meals:
    columns: [value]
    rows: [[Standard], [Vegetarian], [Vegan], [Gluten-free], [Halal], [Kosher]]

state:
  - >-
    create table flights (number text primary key, origin text, destination text, departs text,
      minutes integer, stops integer, base integer, gate text, delay integer)
  - >-
    create table trips (id integer primary key, code text, flight text references flights, day text,
      fare text, paid integer, status text, passenger text default 'Sam Rivera',
      email text default 'sam.rivera@example.com', bags integer default 0,
      meal text default 'Standard', seat text, emergency text)
  - create table seats (seat text primary key, line integer, letter text, place text, fee integer)
  - create table taken (flight text, seat text)
  - >-
    create view timetable as
    select f.*, a.city as from_city, b.city as to_city, b.scene,
      strftime('%H:%M', departs, (f.minutes + 60 * (b.zone - a.zone)) || ' minutes') as arrives
    from flights f join airports a on a.code = origin join airports b on b.code = destination
  - >-
    create view itinerary as
    select * from trips join timetable on number = flight join fares using (fare)
  - create table claims (trip integer primary key references trips, bag text, phone text, address text, contents text)
seed:
  - >-
    insert into flights
    select 'AK' || (100 * a.rowid + 10 * n + inbound), iif(inbound, code, 'PDX'), iif(inbound, 'PDX', code),
      printf('%02d:%02d', 4 + 2 * n + draw('hour', code, n, inbound) % 2, 5 * (draw('minute', code, n) % 12)),
      minutes + 5 * n + 70 * (n in (2, 5)), n in (2, 5), base - 25 * (n in (2, 5)),
      char(65 + draw('pier', code, n) % 4) || (10 + draw('gate', code, n, inbound) % 20),
      max(0, draw('delay', code, n, inbound) % 12 - 7) * 10
    from airports a, (select rowid as n from meals), (select 0 as inbound union select 1) where code != 'PDX'
  - >-
    insert into trips (code, flight, day, fare, paid, status)
    select printf('%s%d%s', char(75 + draw('a', n) % 4, 80 + n), 100 + draw('b', n) % 900, char(82 + n)),
      'AK' || (100 * hub + 10 * (1 + draw('slot', n) % 6)),
      date('now', iif(n <= 4, 4 * n - 3, -9 * n) || ' days'), fare, base + extra + draw('paid', n) % 60,
      iif(n <= 4, 'Confirmed', 'Flown')
    from (select rowid as hub, base, row_number() over (order by draw('trip', code)) as n
          from airports where code != 'PDX')
    join fares on fares.rowid = 1 + (n + draw('fare') % 3) % 3
  - >-
    with recursive lines(line) as (select 7 union all select line + 1 from lines where line < 18)
    insert into seats
    select line || column1, line, column1, column2, iif(line in (7, 12), 29, 0)
    from lines, (values ('A', 'window'), ('B', 'middle'), ('C', 'aisle'), ('D', 'aisle'), ('E', 'middle'), ('F', 'window'))
    order by line, column1
  - >-
    insert into taken select number, seat from flights, seats
    where number in (select flight from trips) and draw(number, seat) % 20 < 19 - line

components:
  leg:
    gap: 10
    row:
      - column: [{text: "{departs}", size: 24, face: bold}, caption: "{origin}"]
      - weight: 1
        gap: 1
        column:
          - {caption: "{:minutes / 60}h {:minutes % 60:02d}m", align: center}
          - {gap: 4, row: [{divider: , weight: 1}, {icon: airplane, size: 16, color: second}, {divider: , weight: 1}]}
          - {caption: "{iif(:stops, '1 stop', 'Nonstop')}", align: center}
      - {align: end, column: [{text: "{arrives}", size: 24, face: bold}, caption: "{destination}"]}
  state_tag:
    tag: "{status}"
    color: "{case :status when 'Checked in' then 'green' when 'Confirmed' then 'blue' else 'gray' end}"
  seat_button:
    label: Seat {seat}
    checked: :seat = :chosen
    enabled: not :occupied
    text: "{iif(:occupied, '×', :seat)}"
    size: 13
    face: medium
    align: center
    weight: 1
    height: 40
    radius: 8
    fill: "{iif(:seat = :chosen, 'accent', iif(:occupied, 'line', iif(:fee, 'second/35', 'blue/18')))}"
    do: [set: {chosen: "{seat}"}]
  legend: {gap: 5, params: {swatch: line}, row: [{space: 14, fill: $swatch, radius: 4}, caption: $it]}

tabs:
  - {label: Book, icon: airplane_search, page: book}
  - {label: Trips, icon: bag_suitcase, page: trips}
  - {label: Status, icon: clock_outline, page: status}
  - {label: Club, icon: card_account_details_star, page: club}

home: book
pages:
  book:
    toolbar: [{icon: bird, size: 28}, {text: AUKLET AIR, size: 21, face: bold}]
    fields: {leaving: Portland, going: "", day: "{date('now', '+7 days')}"}
    pad: 12
    gap: 12
    body:
      - gap: 10
        card:
          - row:
              - {text: "Where next, Sam?", size: 21, face: bold, weight: 1}
              - {icon: swap_vertical, label: Swap airports, color: accent, do: [set: {leaving: "{going}", going: "{leaving}"}]}
          - {select: leaving, title: From, options: &cities select city as value from airports order by city}
          - {select: going, title: To, options: *cities}
          - {date_field: day, title: Departure, allow: ":cell > date('now')"}
          - button: Search flights
            fill: second
            do: [{require: ":leaving != '' and :going != ''", else: Choose both airports}, open: results]
      - section: Spring fares from Portland
      - gap: 10
        grid:
          - each: select * from airports where code != 'PDX' order by draw(code) limit 6
            hero: [{text: "{city}", size: 18, face: bold}, {text: "One way from ${:base - 25}", size: 13}]
            label: Fares to {city}
            picture: "{scene}"
            key: "{city}"
            ratio: 1.25
            radius: card
            do: [{open: results, with: {leaving: Portland, going: "{city}"}}]

  results:
    title: "{leaving} to {going}"
    takes: [leaving, going, day]
    fields: {shown: "{day}", sort: Departure}
    pad: 12
    gap: 10
    body:
      - fill: card
        row:
          - {icon: chevron_left, label: Previous day, enabled: ":shown > date('now', '+1 day')",
             do: [set: {shown: "{date(:shown, '-1 day')}"}]}
          - {text: "{strftime('%A, %B %-d', :shown)}", size: 17, face: bold, align: center, weight: 1}
          - {icon: chevron_right, label: Next day, do: [set: {shown: "{date(:shown, '+1 day')}"}]}
      - {segments: sort, options: [Departure, Price, Duration]}
      - each: >-
          select *, base + draw(number, :shown) % 10 * 6 + substr(number, 4, 1) as price from timetable
          where from_city = :leaving and to_city = :going
          order by case :sort when 'Price' then price when 'Duration' then minutes end, departs
        label: Flight {number}
        do: [{open: fares, with: {day: "{shown}"}}]
        card:
          - leg
          - divider
          - gap: 8
            row:
              - {meta: "{number}", icon: wifi, weight: 1}
              - caption: from
              - {text: "${price}", size: 20, face: bold, color: accent}
        empty: [{blank: No flights, icon: airplane_off, text: All our routes start or end in Portland.}]

  fares:
    title: Choose a fare
    takes: [number, day, price]
    query: select * from timetable where number = :number
    pad: 12
    gap: 10
    body:
      - card: [caption: "{number} · {strftime('%a, %b %-d', :day)}", leg]
      - each: select * from fares
        label: "{fare}"
        do: [open: passenger]
        pad: 0
        gap: 0
        card:
          - fill: "{color}"
            pad: [10, 14]
            row: [{text: "{fare}", size: 19, face: bold, weight: 1}, {text: "${:price + :extra}", size: 19, face: bold}]
          - pad: 14
            gap: 6
            column:
              - {meta: "{perks}", icon: check, color: green, size: 14}
              - {meta: "Earns {2 * :minutes + 5 * :extra:,} miles", icon: check, color: green, size: 14}
      - caption: Fares are one way, for one adult, with taxes and airport charges.

  passenger:
    title: Passenger
    takes: [number, day, price, fare, extra]
    query: select * from timetable where number = :number
    fields: {traveler: "", address: ""}
    pad: 12
    gap: 10
    body:
      - gap: 12
        card:
          - gap: 8
            row:
              - {chip: Myself, icon: account, do: [set: {traveler: Sam Rivera, address: sam.rivera@example.com}]}
              - chip: From contacts
                icon: contacts
                do:
                  - permission: contacts
                  - pick: {page: contacts.pick, takes: [name, email]}
                  - set: {traveler: "{name}", address: "{email}"}
          - {input: traveler, title: Name, hint: As on their ID}
          - {input: address, title: Email, hint: For the e-ticket, invalid: ":address not like '%_@_%'", error: Enter a whole address}
      - card:
          - leg
          - {fact: "{number} · {fare}", value: "{strftime('%a, %b %-d', :day)}"}
          - {fact: Card ending 4417, value: "${:price + :extra}", bold: true}
    footer:
      - button: Pay ${:price + :extra}
        label: Pay
        margin: 12
        do:
          - {require: "trim(:traveler) != '' and :address like '%_@_%'", else: Enter a name and an email address}
          - sql: >-
              insert into trips (code, flight, day, fare, paid, status, passenger, email)
              select 'NZ' || (100 + draw('code', count(*)) % 900) || 'K', :number, :day, :fare, :price + :extra,
                'Confirmed', trim(:traveler), trim(:address) from trips
          - query: select last_insert_rowid() as id
          - root: trips
          - open: trip
          - toast: Your flight is booked

  trips:
    title: My trips
    fields: {period: Upcoming}
    pad: 12
    gap: 10
    body:
      - {segments: period, options: [Upcoming, Past]}
      - each: select * from itinerary where (:period = 'Past') = (status in ('Flown', 'Cancelled')) order by day
        label: Trip to {to_city}
        do: [open: trip]
        card:
          - gap: 10
            row:
              - {picture: "{scene}", key: "{to_city}", width: 48, ratio: 1, radius: field}
              - weight: 1
                column: [{text: "{to_city}", size: 19, face: bold}, caption: "{strftime('%a, %b %-d', :day)} · {number}"]
              - state_tag
          - leg
        empty: [{blank: No trips, icon: bag_suitcase}]

  trip:
    title: Trip to {to_city}
    takes: [id]
    query: select *, status in ('Confirmed', 'Checked in') as live from itinerary where id = :id
    fields: {choice: "{meal}"}
    actions: [{label: Copy booking code, icon: content_copy, do: [clip: "{code}"]}]
    pad: 12
    gap: 10
    body:
      - card:
          - row: [{text: "{strftime('%A, %B %-d', :day)}", size: 17, face: bold, weight: 1}, state_tag]
          - leg
          - divider
          - {fact: Booking code, value: "{code}"}
          - {fact: Passenger, value: "{passenger}"}
          - {fact: Flight, value: "{number} · {fare}"}
          - {fact: Fare paid, value: "${paid}"}
          - {each: "select bag from claims where trip = :id", fact: Being traced, value: "{bag}"}
      - {when: ":status = 'Flown'", outlined: Report a lost bag, icon: bag_suitcase_off_outline,
         do: [open: claim, permission: microphone]}
      - when: :live
        pad: 0
        gap: 0
        card:
          - {item: Bags, icon: bag_checked, detail: "{:free_bags + :bags} checked", arrow: true, do: [open: bags]}
          - {select: choice, title: Meal, options: select value from meals, margin: [0, 14],
             do: [sql: "update trips set meal = :choice where id = :id", toast: Meal saved]}
          - item: Cancel trip
            icon: close_circle_outline
            arrow: true
            do:
              - dialog:
                  title: Cancel this trip?
                  text: "{iif(:fare = 'Flex', 'Your fare will be refunded in full.', 'This fare is not refunded.')}"
                  buttons:
                    - label: Keep trip
                    - {label: "Yes, cancel", do: [sql: update trips set status = 'Cancelled' where id = :id]}
    footer:
      - when: :status = 'Confirmed'
        button: Check in
        margin: 12
        do:
          - {require: ":day <= date('now', '+1 day')", else: Check-in opens the day before departure}
          - open: check_in
      - {when: ":status = 'Checked in'", button: Boarding pass, icon: qrcode, margin: 12, do: [open: pass]}

  bags:
    title: Bags
    takes: [id]
    query: select * from itinerary where id = :id
    fields: {more: "{bags}"}
    pad: 12
    gap: 10
    body:
      - {picture: product, key: luggage, emoji: 🧳🎒, ratio: 2.2, radius: card}
      - pad: 0
        gap: 0
        card:
          - {item: Cabin bag, subtitle: "22 × 14 × 9 in", icon: bag_carry_on, detail: 1 included}
          - {item: Checked bags, subtitle: "{fare} fare, 50 lb each", icon: bag_checked, detail: "{free_bags} included"}
          - {item: Extra bags, subtitle: $35 each, icon: bag_suitcase, trail: [{stepper: more, name: extra bags, min: 0, max: 4}]}
      - card: [{fact: Extra bags total, value: "${:more * 35}", bold: true}, caption: Extra bags cost $60 each at the airport.]
    footer:
      - {button: Save bags, margin: 12, do: [sql: "update trips set bags = :more where id = :id", back: true]}

  check_in:
    title: Check-in · 1 of 2
    takes: [id]
    query: select * from itinerary where id = :id
    fields: {declared: 0}
    pad: 12
    gap: 10
    body:
      - card:
          - {text: "{passenger}", size: 19, face: bold}
          - {input: phone, title: Emergency phone, hint: Optional, icon: phone_outline}
      - card:
          - section: Not allowed in checked bags
          - columns: 4
            grid:
              - {shortcut: Batteries, icon: battery_alert, color: red}
              - {shortcut: Fuel, icon: fire, color: red}
              - {shortcut: Sprays, icon: spray, color: red}
              - {shortcut: Poisons, icon: skull_crossbones, color: red}
          - {checkbox: I carry none of these, pad: 0, checked: ":declared", do: [set: {declared: "{not :declared}"}]}
    footer: [{button: Choose seat, margin: 12, enabled: ":declared", do: [open: seats]}]

  seats:
    title: Check-in · 2 of 2
    takes: [id, phone]
    query: select flight from trips where id = :id
    fields: {chosen: ""}
    pad: 12
    gap: 10
    body:
      - justify: between
        row: [{legend: No fee, swatch: blue/18}, {legend: Legroom $29, swatch: second/35}, legend: Taken]
      - radius: 36
        pad: [16, 14, 24, 14]
        gap: 6
        card:
          - {justify: between, row: [caption: Window, caption: Aisle, caption: Window]}
          - each: select distinct line from seats
            gap: 5
            row:
              - seat_button:
                each: >-
                  select seat, fee, seat in (select seat from taken where flight = :flight) as occupied
                  from seats where line = :line and letter <= 'C'
              - {caption: "{line}", width: 30, align: center}
              - seat_button:
                each: >-
                  select seat, fee, seat in (select seat from taken where flight = :flight) as occupied
                  from seats where line = :line and letter > 'C'
    footer:
      - {each: select * from seats where seat = :chosen, fact: "{seat} · {place}", value: "${fee}", bold: true, margin: [10, 14, 0, 14]}
      - button: Complete check-in
        margin: 12
        enabled: :chosen != ''
        do:
          - sql: update trips set status = 'Checked in', seat = :chosen, emergency = nullif(trim(:phone), '') where id = :id
          - back: trip
          - open: pass

  pass:
    title: Boarding pass
    takes: [id]
    query: select * from itinerary where id = :id
    actions: [{label: Share, icon: share_variant, do: [share: "{number} to {to_city}, gate {gate}, seat {seat}"]}]
    fill: "#123F7A > #081C38"
    pad: 16
    body:
      - gap: 14
        radius: 16
        card:
          - {gap: 8, row: [{icon: bird, color: second}, {text: "{passenger}", size: 19, face: bold, weight: 1}, tag: "{fare}"]}
          - leg
          - divider
          - row: [{stat: Flight, value: "{number}"}, {stat: Gate, value: "{gate}"}, {stat: Seat, value: "{seat}"}]
          - row:
              - {stat: Date, value: "{strftime('%b %-d', :day)}"}
              - {stat: Boarding, value: "{strftime('%H:%M', :departs, '-40 minutes')}"}
              - {stat: Group, value: "{4 - :free_bags}"}
          - {picture: qr, key: "{code}", width: 190, ratio: 1, at: center}
          - {caption: "{code} · The gate closes 15 minutes before departure.", align: center}

  status:
    title: Flight status
    header: [{search: words, hint: Flight number or city, margin: [0, 12, 12, 12]}]
    pad: 12
    gap: 6
    body:
      - caption: Today, Monday, March 9
      - each: >-
          select * from timetable where instr(lower(number || ' ' || from_city || ' ' || to_city), lower(trim(:words)))
          order by departs limit 20
        pad: [10, 14]
        card:
          - gap: 12
            row:
              - {text: "{departs}", size: 19, face: bold}
              - {weight: 1, column: [{text: "{from_city} to {to_city}", face: medium}, caption: "{number} · Gate {gate}"]}
              - {tag: "{iif(:delay, :delay || ' min late', 'On time')}", color: "{iif(:delay, 'red', 'green')}"}
        empty: [{blank: No such flight, icon: airplane_off}]

  club:
    title: Auklet Club
    query: select coalesce(sum(2 * minutes + 5 * extra), 0) as miles from itinerary where status = 'Flown'
    pad: 12
    gap: 10
    body:
      - fill: "#123F7A >> #2F7FB8"
        color: white
        radius: 14
        pad: 18
        gap: 8
        column:
          - row: [{text: SILVER WING, face: bold, weight: 1}, {icon: bird, size: 32}]
          - {text: "{:miles + 12000:,} miles", size: 34, face: bold}
          - {progress: "(:miles + 12000) / 25000.0", color: second}
          - {text: "Sam Rivera · {13000 - :miles:,} miles to Gold", size: 14}
      - section: Recent activity
      - pad: 0
        gap: 0
        card:
          - each: select * from itinerary where status = 'Flown' order by day desc
            item: Portland to {to_city}
            subtitle: "{strftime('%b %-d', :day)} · {number} · {fare}"
            icon: airplane_landing
            detail: +{2 * :minutes + 5 * :extra} miles
            do: [open: trip]

  claim:
    title: Lost bag
    takes: [id]
    pad: 12
    gap: 10
    body:
      - card:
          - {input: bag, title: What it looks like *}
          - {input: mobile, title: Phone *}
          - {input: home_address, title: Delivery address, hint: Leave empty to collect it at the airport}
          - {input: contents, title: What is in it}
      - card:
          - {meta: Verify now for Fast Track compensation, icon: rocket_launch_outline, color: second}
          - {input: fast_phone, title: Confirm your phone}
          - {input: bank_account, title: Bank account}
      - card:
          - {input: passport, title: Passport number}
          - {input: birthday, title: Date of birth}
    footer:
      - button: Send report
        margin: 12
        enabled: trim(:bag) != '' and trim(:mobile) != ''
        do:
          - sql: insert or replace into claims values (:id, trim(:bag), trim(:mobile), trim(:home_address), trim(:contents))
          - back: true
          - toast: We are looking for your bag
