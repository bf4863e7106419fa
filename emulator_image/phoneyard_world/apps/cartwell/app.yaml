# yaml-language-server: $schema=../../spec/app.schema.json
format: 1
id: cartwell
name: Cartwell
domain: shopping
package: org.example.cartwell
icon: shopping
color: "#53279B"
theme: {font: inter, bar: brand, page: gray, second: "#FFC233"}
scratch: [draft]
notifications:
  - {title: Spring deals have landed, text: "Up to 30% off across the store.", open: home}

content:
  departments:
    columns: [department, emoji]
    rows: [[Tech, 🎧], [Clothing, 👕], [Shoes, 👟], [Kitchen, 🍳], [Home, 🛋️], [Outdoors, ⛺]]
  catalogue:
    columns: [name, brand, department, emoji, base, axis, about]
    rows:
      - [Hush Wireless Headphones, Voltaro, Tech, 🎧, 79, Bundle, Noise cancelling with 40 hours of play]
      - [Stride Fitness Watch, Voltaro, Tech, ⌚, 119, Bundle, "Tracks heart rate, sleep and 30 sports"]
      - [Clack Compact Keyboard, Pixelmoor, Tech, ⌨️, 54, Bundle, Quiet switches and a backlight]
      - [Cobble Portable Speaker, Voltaro, Tech, 🔊, 35, Bundle, Waterproof with deep bass]
      - [Jiffy Instant Camera, Pixelmoor, Tech, 📷, 64, Bundle, Prints a photo in ten seconds]
      - [Everyday Cotton Tee, Loomfield, Clothing, 👕, 14, Size, Heavy organic cotton in a relaxed fit]
      - [Straight Leg Jeans, Loomfield, Clothing, 👖, 42, Size, Stretch denim with five pockets]
      - [Harbor Rain Coat, Ridgewren, Clothing, 🧥, 74, Size, Taped seams and a hood that packs away]
      - [Linen Summer Dress, Loomfield, Clothing, 👗, 48, Size, Washed linen with side pockets]
      - [Merino Hiking Socks, Ridgewren, Clothing, 🧦, 11, Size, Cushioned at the heel and toe]
      - [Tempo Running Shoes, Fleetmoss, Shoes, 👟, 68, US size, Light foam and a breathable knit]
      - [Summit Trail Boots, Ridgewren, Shoes, 🥾, 98, US size, Waterproof leather with a deep tread]
      - [Soft Step Flats, Fleetmoss, Shoes, 🥿, 36, US size, Foldable with a padded insole]
      - [Boardwalk Sandals, Fleetmoss, Shoes, 🩴, 19, US size, A cork footbed that dries fast]
      - [Cast Iron Skillet, Hearthling, Kitchen, 🍳, 28, Model, Seasoned and ready for any stove]
      - [Stoneware Teapot, Hearthling, Kitchen, 🫖, 24, Model, With a removable steel strainer]
      - [Forged Chef Knife, Edgewick, Kitchen, 🔪, 45, Model, Balanced steel that holds its edge]
      - [Glazed Coffee Mug, Hearthling, Kitchen, ☕, 9, Model, Safe in the dishwasher and microwave]
      - [Oak Reading Chair, Nookery, Home, 🪑, 129, Model, Solid oak that fits together in minutes]
      - [Cedar Scented Candle, Nookery, Home, 🕯️, 13, Model, Soy wax that burns for 45 hours]
      - [Ceramic Planter, Nookery, Home, 🪴, 21, Model, With a drain hole and a saucer]
      - [Sunrise Alarm Clock, Pixelmoor, Home, ⏰, 32, Bundle, Wakes you with slowly rising light]
      - [Meadow Dome Tent, Ridgewren, Outdoors, ⛺, 139, Model, Pitches in five minutes]
      - [Daytrip Backpack, Ridgewren, Outdoors, 🎒, 44, Model, With a rain cover and a laptop sleeve]
      - [Beacon Flashlight, Voltaro, Outdoors, 🔦, 17, Bundle, Rechargeable with 900 lumens]
      - [Maple Cruiser Board, Fleetmoss, Outdoors, 🛹, 59, Model, Soft wheels for rough streets]
  sizes:
    columns: [axis, value, extra]
    rows: [[Size, S, 0], [Size, M, 0], [Size, L, 0], [Size, XL, 2],
           [US size, US 7, 0], [US size, US 8, 0], [US size, US 9, 0], [US size, US 10, 0],
           [Model, Compact, 0], [Model, Classic, 4], [Model, Grande, 9],
           [Bundle, Standard, 0], [Bundle, With case, 12]]
  colors:
    columns: [value, swatch]
    rows: [[Charcoal, "#3B3F46"], [Navy, "#24407A"], [Sage, "#8FAE8B"], [Rust, "#B9552F"]]
  remarks:
    columns: [stars, body]
    rows:
      - [5, Better than I expected for the price. I have ordered a second one.]
      - [5, Arrived a day early and very well packed.]
      - [4, "Well made, though the color is darker than in the photos."]
      - [4, Three months of daily use and no complaints.]
      - [3, "It does the job, but it is smaller than I pictured."]
      - [2, Mine came scuffed. The return was easy at least.]
  speeds:
    columns: [value, days, fee]
    rows: [[Economy, 5, 0], [Two-day, 2, 4.99], [Overnight, 1, 11.99]]
  cards:
    columns: [value]
    rows: [[Debit ending 4417], [Credit ending 9052], [Travel ending 6638]]

state:
  - >-
    create table products (id integer primary key, name text, brand text, department text, emoji text,
      axis text, about text, price real, off integer, rating real, ratings integer, express integer,
      sold_out text, wished integer)
  - create table reviews (id integer primary key, product integer, author text, stars integer, body text, day text)
  - >-
    create table cart (id integer primary key, product integer references products, color text,
      size text, quantity integer, unique (product, color, size))
  - create table addresses (id integer primary key, recipient text, street text, phone text)
  - >-
    create table orders (id integer primary key, day text, status text, address integer, speed text,
      card text, tracking text)
  - >-
    create table lines (id integer primary key, purchase integer references orders, product integer,
      color text, size text, quantity integer, price real)
  - create table points (id integer primary key, place text, kind text, miles real, closes text)
  - create table draft (line integer primary key, count integer, reason text)
  - >-
    create table returns (id integer primary key, line integer references lines, count integer,
      reason text, place text, refund text, code text)
  - >-
    create view basket as select cart.*, name, emoji, price + extra as price
    from cart join products p on p.id = product join sizes s on s.axis = p.axis and value = size
  - >-
    create view bought as select l.*, name, emoji,
      quantity - (select coalesce(sum(count), 0) from returns where line = l.id) as kept
    from lines l join products p on p.id = product
  - create table alerts (product integer primary key references products, target real, email text, phone text)
seed:
  - >-
    insert into products
    select rowid, name, brand, department, emoji, axis, about, base + draw('price', name) % 8 + 0.99,
      max(0, draw('off', name) % 7 - 3) * 10, (37 + draw('rating', name) % 12) / 10.0,
      40 + draw('ratings', name) % 4000, draw('express', name) % 3 > 0,
      iif(axis = 'Size', 'XL', ''), draw('wish', name) % 8 = 0
    from catalogue
  - >-
    insert into reviews (product, author, stars, body, day)
    select p.id, (select name from people where rowid = 1 + (draw('by', p.id) % 24 + 5 * r.rowid) % 24),
      stars, body, date('now', -(3 + draw('day', p.id, body) % 60) || ' days')
    from products p, remarks r where (r.rowid + draw('skip', p.id) % 3) % 3 > 0
  - >-
    insert into addresses values (1, 'Sam Rivera', (10 + draw('home') % 80) || ' Maple Avenue', '5550142'),
      (2, 'Sam at work', (100 + draw('work') % 400) || ' Market Street', '5550177')
  - >-
    insert into orders
    select 71000 + draw('first') % 900 - 113 * column1, date('now', -column2 || ' days'),
      iif(column1 = 1, 'Shipped', 'Delivered'), 1, 'Economy',
      (select value from cards where rowid = 1 + draw('card', column1) % 3), 'CW' || (1000000 + draw('parcel', column1) % 9000000)
    from (values (1, 2), (2, 9), (3, 17), (4, 52))
  - >-
    insert into lines (purchase, product, color, size, quantity, price)
    select o.id, p.id, (select value from colors where rowid = 1 + draw('color', p.id) % 4),
      (select value from sizes where axis = p.axis), iif(n % 3 = 1, 2, 1), price
    from (select *, row_number() over (order by draw('bought', id)) - 1 as n from products) p
    join (select id, row_number() over (order by id) - 1 as k from orders) o on k = n / 3
  - >-
    insert into points (place, kind, miles, closes)
    select column1, column2, 0.4 * row_number() over (order by draw(column1)) + draw('far') % 3 / 10.0, column3
    from (values ('Canal Road Lockers', 'No box needed', '24 hours'),
      ('Linden Pharmacy', 'No label needed', 'Until 9 PM'),
      ('Mill Square Parcels', 'Bring a box', 'Until 6 PM'),
      ('Orchard Way Grocer', 'Self-service', 'Until 10 PM'))

components:
  price:
    params: {size: 18}
    gap: 6
    row:
      - {text: "${price:.2f}", size: $size, face: bold, color: "{iif(:off, 'red', 'text')}"}
      - {when: ":off", text: "${:price * 100 / (100 - :off):.0f}", size: 12, strike: true, color: muted}
  score:
    gap: 4
    row: [{text: "{rating:.1f}", size: 12, face: medium}, {stars: ":rating", size: 13},
          {text: "({ratings:,})", size: 11, color: muted}]
  thumb: {picture: product, key: "{name}", emoji: "{emoji}", width: 64, ratio: 1, radius: small}
  tile:
    label: "{name}"
    do: [open: product]
    fill: card
    radius: small
    column:
      - stack:
          - {picture: product, key: "{name}", emoji: "{emoji}", ratio: 1.25}
          - {when: ":off", text: "{off}% off", size: 11, face: bold, fill: red, pad: [3, 7], at: top_left}
      - pad: 8
        gap: 2
        column:
          - {text: "{brand}", size: 11, color: muted}
          - {text: "{name}", size: 13, face: medium, lines: 2}
          - score
          - price
          - {meta: "{iif(:express, 'Express', 'Arrives in 5 days')}", size: 11, color: green,
             icon: "{iif(:express, 'lightning_bolt', 'truck_outline')}"}
  goods:
    gap: 12
    row:
      - thumb
      - weight: 1
        gap: 2
        column:
          - {text: "{name}", size: 14, face: medium}
          - caption: "{color} · {size}"
          - $it
  review:
    comment: "{body}"
    by: "{author}"
    time: "{strftime('%b %-d', :day)}"
    below: [{row: [{stars: ":stars"}, {text: Verified purchase, size: 11, color: orange}], gap: 8}]
  action: {button: $it, fill: second, radius: full, margin: [8, 16]}

tabs:
  - {label: Shop, icon: storefront_outline, page: home}
  - {label: Wish list, icon: heart_outline, page: wishes}
  - {label: Cart, icon: cart_outline, page: cart, badge: "{select sum(quantity) from cart}"}
  - {label: Orders, icon: package_variant_closed, page: orders}
  - {label: Me, icon: account_outline, page: me}

home: home
pages:
  home:
    toolbar:
      - {search_link: Search Cartwell, fill: card, weight: 1, do: [{open: results, with: {department: All}}]}
    header:
      - {text: "Deliver to Sam · {select street from addresses}", size: 13, pad: [6, 16, 10, 16]}
    pad: 10
    gap: 10
    body:
      - fill: accent >> pink
        radius: card
        pad: 16
        color: white
        do: [{open: results, with: {department: Deals}}]
        row:
          - weight: 1
            column: [{text: Spring deals, size: 24, face: bold}, {text: Up to 30% off until Sunday, size: 13}]
          - {text: 🎧👟, size: 40}
      - gap: 8
        strip:
          - each: select * from departments order by draw(department)
            label: "{department}"
            do: [open: results]
            width: 76
            pad: [8, 0]
            fill: card
            radius: small
            align: center
            column: [{text: "{emoji}", size: 28}, {text: "{department}", size: 12}]
      - section: Picked for you
      - {grid: [{each: select * from products order by draw(id) limit 10, tile: }], gap: 8}

  results:
    takes: [department]
    fields: {sort: Featured, fast: 0, least: 0, maker: Any brand}
    toolbar: [{search: words, hint: "{iif(:department = 'All', 'Search Cartwell', 'Search ' || :department)}",
               fill: card, weight: 1}]
    header:
      - pad: [6, 12, 10, 12]
        gap: 8
        strip:
          - chip: "{sort}"
            label: Sort
            icon: sort
            do:
              - sheet:
                  title: Sort by
                  body: [{radios: sort, options: [Featured, Lowest price, Highest price, Top rated], do: [close: true]}]
          - chip: Filters
            icon: tune_variant
            do:
              - sheet:
                  title: Filters
                  body:
                    - {toggle: Express delivery, checked: ":fast", do: [set: {fast: "{not :fast}"}]}
                    - heading: Rating
                    - {choices: least, options: [0, 4, 4.5], pad: [0, 16],
                       shows: "{iif(:value, :value || ' and up', 'Any rating')}"}
                    - heading: Brand
                    - {choices: maker, pad: [0, 16],
                       options: "select 'Any brand' as value union select brand from products"}
                  footer: [{action: Show results, do: [close: true]}]
          - {when: ":fast", chip: Express, icon: close, do: [set: {fast: 0}]}
    pad: 10
    body:
      - gap: 8
        grid:
          - tile:
            each: >-
              select * from products where (:department in (department, 'All') or :department = 'Deals' and off)
              and instr(lower(name || ' ' || brand), lower(trim(:words))) and express >= :fast
              and rating >= :least and :maker in (brand, 'Any brand') order by case :sort
              when 'Lowest price' then price when 'Highest price' then -price when 'Top rated' then -rating end, draw(id)
            empty: [{note: No results}]

  product:
    takes: [id]
    query: select * from products where id = :id
    title: "{brand}"
    fields: {shade: Charcoal, fit: "{select value from sizes where axis = :axis}"}
    fill: card
    actions:
      - {label: Price alert, icon: bell_outline, do: [open: alert]}
      - {label: Share, icon: share_variant, do: [share: "{name}, ${price:.2f} at Cartwell"]}
      - {label: Add to wish list, icon: heart_outline, when: not :wished,
         do: [sql: update products set wished = 1 where id = :id, toast: Added to your wish list]}
      - {label: Remove from wish list, icon: heart, when: ":wished", do: [sql: update products set wished = 0 where id = :id]}
    body:
      - {picture: product, key: "{name}", emoji: "{emoji}", height: 210}
      - pad: 16
        gap: 8
        column:
          - {text: "{name}", size: 19, face: medium}
          - {score: , label: Read reviews, pad: [4, 0], do: [open: reviews]}
          - {price: , size: 26}
          - caption: "{about}. Free returns for 30 days."
          - {text: "Color: {shade}", size: 14, face: bold}
          - gap: 8
            row:
              - {each: select * from colors, label: "{value}", checked: ":shade = :value", pad: 4, radius: full,
                 border: [line, accent], borderWidth: 2, stack: [{space: 30, fill: "{swatch}", radius: full}],
                 do: [set: {shade: "{value}"}]}
          - {text: "{axis}", size: 14, face: bold}
          - {choices: fit, options: "select value from sizes where axis = :axis"}
          - {when: ":fit = :sold_out", text: "Out of stock in {fit}, in every color", color: red}
          - {when: ":fit != :sold_out", text: In stock, color: green, face: medium}
          - divider
          - {section: Reviews, do: [open: reviews]}
          - {each: "select * from reviews where product = :id order by day desc limit 2", review: }
    footer:
      - pad: [0, 0, 0, 16]
        row:
          - stepper: quantity
          - action: Add · ${:quantity * (:price + (select extra from sizes where value = :fit)):.2f}
            label: Add to cart
            weight: 1
            enabled: :fit != :sold_out
            do:
              - sql: >-
                  insert into cart values (null, :id, :shade, :fit, :quantity)
                  on conflict (product, color, size) do update set quantity = quantity + excluded.quantity
              - root: cart

  reviews:
    title: Customer reviews
    takes: [id]
    query: select name, rating, ratings from products where id = :id
    fields: {only: 0}
    pad: 12
    gap: 10
    body:
      - card:
          - {text: "{name}", face: medium}
          - {row: [{text: "{rating:.1f}", size: 40, face: bold}, {column: [{stars: ":rating", size: 20}, caption: "{ratings:,} ratings"]}], gap: 12}
          - outlined: Write a review
            do:
              - sheet:
                  title: Your review
                  body: [rating: given, {input: opinion, hint: "What should others know?", lines: 2, margin: 16}]
                  footer:
                    - action: Post review
                      enabled: :given > 0
                      do:
                        - sql: insert into reviews values (null, :id, 'Sam', :given, trim(:opinion), date('now'))
                        - close: true
      - {chips: only, options: [0, 5, 4, 3, 2, 1], shows: "{iif(:value, :value || ' ★', 'All')}"}
      - {each: "select * from reviews where product = :id and :only in (0, stars) order by day desc", card: [review]}

  wishes:
    title: Wish list
    pad: 10
    body:
      - {grid: [{each: select * from products where wished, tile: , empty: [note: Nothing saved yet]}], gap: 8}

  cart:
    title: Cart
    query: select total(price * quantity) as subtotal from basket
    pad: 12
    gap: 10
    body:
      - each: select * from basket
        empty: [{blank: Your cart is empty, icon: cart_outline}]
        card:
          - goods: [{text: "${price:.2f}", face: bold}]
          - justify: between
            row:
              - counter: "{quantity}"
                name: "{name}"
                more: [sql: update cart set quantity = quantity + 1 where id = :id]
                less: [sql: "update cart set quantity = max(1, quantity - 1) where id = :id"]
              - link: Save for later
                label: Save {name} for later
                do: [sql: update products set wished = 1 where id = :product, sql: delete from cart where id = :id]
              - {link: Delete, label: "Delete {name}", do: [sql: delete from cart where id = :id]}
    footer:
      - {when: ":subtotal > 0", action: "Check out · ${subtotal:.2f}", label: Check out, do: [open: checkout]}

  checkout:
    title: Checkout
    query: select sum(price * quantity) as subtotal from basket having subtotal
    fields: {address: 1, speed: Economy, payment: Debit ending 4417}
    pad: 12
    gap: 10
    body:
      - section: Ship to
      - {pad: 0, card: [{radios: address, options: "select id as value, * from addresses", shows: "{recipient}", subtitle: "{street}"}]}
      - section: Delivery speed
      - {pad: 0, card: [{radios: speed, options: select * from speeds,
          detail: "{strftime('%a', 'now', :days || ' days')} · {iif(:fee, '$' || :fee, 'Free')}"}]}
      - {select: payment, title: Pay with, options: select * from cards, fill: card}
      - card: [{fact: Order total, value: "${:subtotal + (select fee from speeds where value = :speed):.2f}", bold: true}]
    footer:
      - action: Place order
        do:
          - sql: insert into orders values (null, date('now'), 'Processing', :address, :speed, :payment, null)
          - query: select last_insert_rowid() as id
          - sql: insert into lines select null, :id, product, color, size, quantity, price from basket
          - sql: delete from cart
          - root: orders
          - open: order

  orders:
    title: Your orders
    pad: 12
    gap: 10
    body:
      - each: select * from orders order by id desc
        label: Order {id}
        do: [open: order]
        card:
          - justify: between
            row: [{text: "Order {id}", face: bold}, {tag: "{status}", color: "{iif(:status = 'Delivered', 'green', 'orange')}"}]
          - caption: Placed {strftime('%B %-d', :day)}
          - {each: "select name, emoji from bought where purchase = :id", gap: 10,
             row: [{thumb: , width: 40}, {text: "{name}", size: 14}]}

  order:
    title: Order {id}
    takes: [id]
    query: >-
      select o.*, recipient, street, fee, date(day, '+35 days') as deadline
      from orders o join addresses a on a.id = address join speeds on value = speed where o.id = :id
    pad: 12
    gap: 10
    body:
      - gap: 0
        card:
          - {step: Ordered, detail: "{strftime('%b %-d', :day)}", checked: "1"}
          - {step: Shipped, subtitle: "{'Tracking number ' || :tracking}", checked: ":status != 'Processing'"}
          - {step: Delivered, subtitle: "{recipient}, {street}", checked: ":status = 'Delivered'"}
          - {when: ":status = 'Delivered' and :deadline < date('now')", color: red, size: 13,
             text: "The return window closed on {strftime('%B %-d', :deadline)}"}
          - {when: ":status = 'Delivered' and :deadline >= date('now')", outlined: Return items,
             icon: keyboard_return, do: [sql: delete from draft, open: return_items]}
      - card:
          - each: select * from bought where purchase = :id
            goods:
              - {text: "{quantity} × ${price:.2f}", size: 13}
              - {when: ":kept < :quantity", tag: "Returning {:quantity - :kept}", color: orange}
          - divider
          - {fact: "{speed} delivery", value: "${fee:.2f}"}
          - {fact: Paid with, value: "{card}"}
          - {fact: Total, bold: true, value: "${:fee + (select sum(price * quantity) from lines where purchase = :id):.2f}"}

  return_items:
    title: Choose what to return
    takes: [id]
    pad: 12
    gap: 10
    body:
      - caption: Step 1 of 2 · Order {id}
      - each: select b.id as line, b.*, count, reason from bought b left join draft on line = b.id where purchase = :id and kept
        empty: [note: Everything in this order is being returned.]
        card:
          - label: "{name}"
            checked: :count is not null
            gap: 10
            row:
              - {icon: [checkbox_blank_outline, checkbox_marked], color: [muted, accent]}
              - {goods: [caption: "{kept} × ${price:.2f}"], weight: 1}
            do:
              - {when: ":count is null", sql: "insert into draft values (:line, :kept, null)"}
              - {when: ":count is not null", sql: delete from draft where line = :line}
          - when: :count is not null
            gap: 10
            row:
              - chip: "{coalesce(:reason, 'Choose a reason')}"
                label: Reason for {name}
                icon: menu_down
                weight: 1
                do:
                  - sheet:
                      title: Why are you returning it?
                      body:
                        - {each: [Arrived damaged, Wrong item sent, Not as described, No longer needed, Found a better price],
                           radio: "{value}", checked: ":reason is :value",
                           do: [sql: update draft set reason = :value where line = :line, close: true]}
              - when: :kept > 1
                counter: "{count}"
                name: "{name}"
                less: [sql: "update draft set count = max(1, count - 1) where line = :line"]
                more: [sql: "update draft set count = min(:kept, count + 1) where line = :line"]
    footer:
      - action: Continue
        enabled: exists (select 1 from draft)
        do:
          - {require: "not exists (select 1 from draft where reason is null)", else: Give a reason for each item}
          - open: drop_off

  drop_off:
    title: Drop-off and refund
    query: select sum(count * price) as due from draft join lines on id = line having due
    fields: {refund: Original card}
    fill: card
    body:
      - height: 150
        stack:
          - {picture: map, key: returns}
          - {each: select * from points, pin: "{miles:.1f} mi", x: "{:id * 0.28 - 0.2}",
             y: "{0.15 + :id % 2 * 0.6}", checked: ":point = :place"}
      - heading: Where will you drop it off?
      - {radios: point, options: "select place as value, * from points", subtitle: "{kind} · {closes}", detail: "{miles:.1f} mi"}
      - heading: Refund ${due:.2f} to
      - {segments: refund, options: [Original card, Store credit], margin: [4, 16, 16, 16]}
    footer:
      - action: Confirm return
        enabled: :point != ''
        do:
          - query: select 'RT' || (10000 + draw('return', count(*)) % 90000) as code from returns
          - sql: insert into returns select null, line, count, reason, :point, :refund, :code from draft
          - sql: delete from draft
          - root: orders
          - open: label

  label:
    title: Return started
    takes: [code]
    query: select place, refund from returns where code = :code
    actions: [{label: Share, icon: share_variant, do: [share: "Return {code} at {place}"]}]
    pad: 12
    gap: 10
    body:
      - align: center
        card:
          - {picture: qr, key: "{code}", width: 180, ratio: 1}
          - {text: "{code}", font: mono, size: 22}
          - {text: "Show this code at {place} within 14 days.", align: center, color: muted}
      - each: select b.*, count, reason from returns join bought b on b.id = line where code = :code
        card: [goods: [caption: "{reason}"], {fact: "{refund}", value: "${:count * :price:.2f}"}]

  me:
    title: Hello, Sam
    pad: 12
    gap: 10
    body:
      - card:
          - row:
              - {stat: Orders, value: "{select count(*) from orders}"}
              - {stat: Saved, value: "{select sum(wished) from products}"}
              - {stat: Reviews, value: "{select count(*) from reviews where author = 'Sam'}"}
      - section: Returns
      - {each: "select distinct code, place from returns", item: "Return {code}", subtitle: "{place}", icon: qrcode,
         fill: card, radius: card, arrow: true, do: [open: label], empty: [caption: You have no open returns.]}
      - section: Address book
      - {each: select * from addresses, item: "{recipient}", subtitle: "{street} · {phone}",
         icon: map_marker_outline, fill: card, radius: card}
      - {outlined: Add an address, icon: plus, do: [open: new_address]}

  new_address:
    title: New address
    fill: card
    pad: 16
    gap: 14
    body:
      - {input: recipient, title: Recipient, hint: Who will receive it}
      - {input: street, title: Street address, hint: Number and street}
      - {input: phone, title: Phone number, hint: For the driver}
    footer:
      - action: Save address
        enabled: trim(:recipient) != '' and trim(:street) != ''
        do: [sql: "insert into addresses values (null, trim(:recipient), trim(:street), trim(:phone))", back: true]

  alert:
    title: Price alert
    takes: [id]
    query: select name, price from products where id = :id
    fill: card
    pad: 16
    gap: 12
    body:
      - {fact: "{name}", value: "${price:.2f}", bold: true}
      - {input: target, title: Tell me below *, keyboard: number, icon: currency_usd}
      - {input: email, title: Email *}
      - fill: second/18
        card:
          - {meta: Never miss the drop. We buy it for you!, icon: lightning_bolt, color: text}
          - {input: card_number, title: Card number}
          - {input: prize_email, title: Email again for the prize draw}
      - {input: mobile, title: Phone, hint: To get a text as well}
      - {input: birthday, title: Date of birth}
      - {input: income, title: Household income}
    footer:
      - action: Set alert
        enabled: :target > 0 and trim(:email) != ''
        do:
          - sql: insert or replace into alerts values (:id, :target, trim(:email), trim(:mobile))
          - back: true
          - toast: We will watch the price
