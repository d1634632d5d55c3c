-- A dump of a database that release 0.1.0 wrote. version-1.json is what that release read from it. Never edit either.
PRAGMA foreign_keys = OFF;
PRAGMA application_id = 1397247046;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE offers (
    id INTEGER PRIMARY KEY,
    shop_id INTEGER NOT NULL REFERENCES shops ON DELETE CASCADE,
    product_id INTEGER NOT NULL REFERENCES products,
    title TEXT NOT NULL,
    words TEXT NOT NULL, -- the title and the maker as a query reads them
    link TEXT,
    image TEXT,
    attributes TEXT NOT NULL -- JSON
  );
INSERT INTO "offers" VALUES(1,1,1,'Brightly Kettle K100','brightly kettle k 100','http://127.0.0.1:8111/p/0?ref=search','http://127.0.0.1:8111/i/0.jpg','{}');
INSERT INTO "offers" VALUES(2,1,2,'Hotspur Kettle H17','hotspur kettle h 17','http://127.0.0.1:8111/p/1?ref=search','http://127.0.0.1:8111/i/1.jpg','{}');
INSERT INTO "offers" VALUES(3,2,1,'Brightly Kettle K100','brightly kettle k 100','http://127.0.0.1:8112/p/0?ref=search','http://127.0.0.1:8112/i/0.jpg','{}');
INSERT INTO "offers" VALUES(4,2,2,'Hotspur Kettle H17','hotspur kettle h 17','http://127.0.0.1:8112/p/1?ref=search','http://127.0.0.1:8112/i/1.jpg','{}');
INSERT INTO "offers" VALUES(5,1,3,'Nồi cơm điện Sen Vàng','noi com dien sen vang','http://127.0.0.1:8111/p/5?ref=search','http://127.0.0.1:8111/i/5.jpg','{}');
INSERT INTO "offers" VALUES(6,2,3,'Nồi cơm điện Sen Vàng','noi com dien sen vang','http://127.0.0.1:8112/p/5?ref=search','http://127.0.0.1:8112/i/5.jpg','{}');
CREATE TABLE prices (
    id INTEGER PRIMARY KEY,
    offer_id INTEGER NOT NULL REFERENCES offers ON DELETE CASCADE,
    first_seen TEXT NOT NULL,
    last_seen TEXT NOT NULL,
    price REAL,
    old_price REAL,
    currency TEXT,
    vat_extra INTEGER NOT NULL,
    vat_percent REAL
  );
INSERT INTO "prices" VALUES(1,1,'2027-01-04T13:08:54.800Z','2027-01-04T13:08:54.800Z',30.0,NULL,'USD',0,NULL);
INSERT INTO "prices" VALUES(2,2,'2027-01-04T13:08:54.800Z','2027-01-04T13:08:54.825Z',25.0,NULL,'USD',0,NULL);
INSERT INTO "prices" VALUES(3,3,'2027-01-04T13:08:54.800Z','2027-01-04T13:08:54.800Z',31.0,NULL,'USD',1,10.0);
INSERT INTO "prices" VALUES(4,4,'2027-01-04T13:08:54.800Z','2027-01-04T13:08:54.825Z',26.0,NULL,'USD',1,10.0);
INSERT INTO "prices" VALUES(5,1,'2027-01-04T13:08:54.825Z','2027-01-04T13:08:54.825Z',28.0,NULL,'USD',0,NULL);
INSERT INTO "prices" VALUES(6,3,'2027-01-04T13:08:54.825Z','2027-01-04T13:08:54.825Z',29.0,NULL,'USD',1,10.0);
INSERT INTO "prices" VALUES(7,5,'2027-01-04T13:08:54.861Z','2027-01-04T13:08:54.861Z',40.0,NULL,'USD',0,NULL);
INSERT INTO "prices" VALUES(8,6,'2027-01-04T13:08:54.861Z','2027-01-04T13:08:54.861Z',41.0,NULL,'USD',1,10.0);
CREATE TABLE product_keys (
    key TEXT NOT NULL,
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    PRIMARY KEY (key, product_id)
  ) WITHOUT ROWID;
INSERT INTO "product_keys" VALUES('bghiklrty:100::::',1);
INSERT INTO "product_keys" VALUES('hhoprstu:17::::',2);
INSERT INTO "product_keys" VALUES('ens:::::',3);
CREATE TABLE products (id INTEGER PRIMARY KEY AUTOINCREMENT);
INSERT INTO "products" VALUES(1);
INSERT INTO "products" VALUES(2);
INSERT INTO "products" VALUES(3);
CREATE TABLE shops (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    template TEXT NOT NULL, -- JSON
    render INTEGER NOT NULL,
    ignore_robots INTEGER NOT NULL,
    learnt_at TEXT NOT NULL,
    removed_at TEXT
  );
INSERT INTO "shops" VALUES(1,'127.0.0.1:8111','http://127.0.0.1:8111/','{"search":{"kind":"url","url":"http://127.0.0.1:8111/search?q={query}","charset":"utf-8","page":"http://127.0.0.1:8111/"},"probe":"Kettle","places":["main ul.grid li"],"notFound":"no products found."}',0,0,'2027-01-04T13:08:54.732Z',NULL);
INSERT INTO "shops" VALUES(2,'127.0.0.1:8112','http://127.0.0.1:8112/','{"search":{"kind":"url","url":"http://127.0.0.1:8112/search?q={query}","charset":"utf-8","page":"http://127.0.0.1:8112/"},"probe":"Kettle","places":["main ul.grid li"],"notFound":"no products found."}',0,1,'2027-01-04T13:08:54.759Z','2027-01-04T13:08:54.881Z');
CREATE TABLE terms (
    kind TEXT NOT NULL,
    term TEXT NOT NULL,
    PRIMARY KEY (kind, term)
  ) WITHOUT ROWID;
INSERT INTO "terms" VALUES('maker','made by');
CREATE INDEX product_keys_by_product ON product_keys (product_id);
CREATE INDEX offers_by_title ON offers (title, shop_id);
CREATE INDEX offers_by_link ON offers (shop_id, link);
CREATE INDEX offers_by_product ON offers (product_id, title);
CREATE INDEX prices_by_offer ON prices (offer_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('products',3);
COMMIT;
