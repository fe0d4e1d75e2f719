import { describe, expect, test } from "vitest";
import { parseWordList } from "../../worker/words/parse-list.ts";

/** Each text, and the words that it must give with bars between them. Model-labelled. */
const CASES = {
  "a heading names the column": [
    ["Term\tDefinition\nvolcano\tA mountain that erupts\nlava\tHot rock", "volcano|lava"],
    ["Nº;Inglés;Español\n1;hat;sombrero\n2;coat;abrigo", "hat|coat"],
    ["Translation,Word\nllave,key\npuerta,door", "key|door"],
    ["Added,Checked by,Word,OK\n3/9,Mia,oak,yes\n4/9,Mia,elm,no\n4/9,Leo,ash,no", "oak|elm|ash"],
    ["Word,Foo,Bar\noak,tall,green\nelm,old,brown\nash,thin,grey", "oak|elm|ash"],
    ["PALABRA ;  TEMA\n sal ; cocina\n ola ; mar", "sal|ola"],
    ['"Word","Example"\n"dig","We dig, they fill"\n"fill","Fill it"', "dig|fill"],
    ["Word,Definition\ndig,to break, turn, or move earth\nfill,to make full", "dig|fill"],
    ["Class 4B,,\nTeacher:,Ms Ito,\n,,\nUnit,Word,Notes\n1,oak,\n1,elm,hard", "oak|elm"],
    ["Word,Unit\nUnit 1,\noak,1\nelm,1\nWord,Unit\nash,2\nTotal,3", "oak|elm|ash"],
    ["Key term\tGloss\tKnown?\noak\ta tree\tno\ncod\ta fish\tno\nowl\ta bird\tyes", "oak|cod|owl"],
    ["Infinitive,Past\ngo,went\nsee,saw\neat,ate\n,\nSource: page 4,", "go|see|eat"],
    ["Mot;Traduction\nchien;dog\nchat;cat", "chien|chat"],
    ["Deutsch\tEnglisch\nder Hund\tdog\ndie Katze\tcat", "der Hund|die Katze"],
    ["Слово;Перевод\nдом;house\nкот;cat", "дом|кот"],
    ["単語,意味\n犬,dog\n猫,cat", "犬|猫"],
    ["Spanish word,English word\nperro,dog\ngato,cat", "perro|gato"],
    ["Word type,Word,Word count\nnoun,oak,3\nverb,dig,9", "oak|dig"],
    ["Word 1,Word 2\noak,elm\nash,fir", "oak|elm|ash|fir"],
    [
      "| Word | Meaning |\n| --- | --- |\n| **oak** | a tree, tall |\n| **elm** | a tree |",
      "oak|elm",
    ],
    ["Word - Meaning\noak - roble\nelm - olmo", "oak|elm"],
    ["Word,Meaning\noak,roble\n,huérfano\nelm,\nash", "oak|elm|ash"],
    ["Word,Page\nword,1\nnote,2\ntitle,2", "word|note|title"],
    ["Palabra,\nsol,\nluna,", "sol|luna"],
    ["Word,Meaning\n1984,a novel\n007,a spy\n42,an answer", "1984|007|42"],
    ["Timestamp,Your name,Your word\n1/9/2026 10:00,Mia,oak\n1/9/2026 10:02,Leo,elm", "oak|elm"],
  ],
  "a glossary with no heading gives its first column": [
    ["der Zug\ttrain\ndas Rad\twheel\ndie Uhr\tclock", "der Zug|das Rad|die Uhr"],
    ["oak\troble\nelm\tolmo\nash\tfresno\nfir\tabeto", "oak|elm|ash|fir"],
    ["book\tlibro\nword\tpalabra\npage\tpágina\npen\tpluma", "book|word|page|pen"],
    ["name - nombre\nage - edad\nEnglish - inglés", "name|age|English"],
    ["oak - roble\nelm – olmo\nash-tree - fresno, árbol", "oak|elm|ash-tree"],
    ["frog: cold, wet\nbird: has feathers\nfish: swims", "frog|bird|fish"],
    ["die Uhr, -en\nder Zug, ¨-e\ndas Auto, -s\ndie Milch", "die Uhr|der Zug|das Auto|die Milch"],
    ["1. oak = roble\n2. elm = olmo", "oak|elm"],
    ["oak (roble)\nelm (olmo)\nash (fresno)", "oak|elm|ash"],
    ["oak,roble\nelm,olmo\nash,fresno\nfir,abeto", "oak|elm|ash|fir"],
    ["犬,いぬ,dog\n猫,ねこ,cat\n鳥,とり,bird", "犬|猫|鳥"],
    ["tree,oak\ntree,elm\nfish,cod\nfish,eel", "oak|elm|cod|eel"],
    ["oak,12\nelm,7\nash,31", "oak|elm|ash"],
    [
      "#separator:tab\n#html:true\n<b>oak</b>\tA tall tree with acorns\nelm\tA tree of the north",
      "oak|elm",
    ],
    ["Unit 1\noak - roble\nelm - olmo\n\nUnit 2\ncod - bacalao", "oak|elm|cod"],
    ["dig - verb - cavar\nrun - verb - correr\nsit - verb - sentarse", "dig|run|sit"],
  ],
  "a grid or a loose list gives every cell": [
    [
      "oak\telm\tash\ncod\teel\tray\nowl\tjay\then\nfox\tpig\tcow",
      "oak|elm|ash|cod|eel|ray|owl|jay|hen|fox|pig|cow",
    ],
    ["oak, elm\nash\nfir\ncod", "oak|elm|ash|fir|cod"],
    ["oak, elm, ash\ncod, eel\nowl", "oak|elm|ash|cod|eel|owl"],
    ["oak, elm,\nash, cod,\neel, ray,\nowl, jay", "oak|elm|ash|cod|eel|ray|owl|jay"],
    ["Trees: oak; elm; ash\nFish: cod; eel", "oak|elm|ash|cod|eel"],
    ["Trees: oak, elm, ash\nFish: cod, eel", "oak|elm|ash|cod|eel"],
    ["1,oak,4,ash\n2,elm,5,fir\n3,cod,6,eel", "oak|ash|elm|fir|cod|eel"],
    ["oak\telm\nash\tfir\ncod\teel\nowl\tjay\nfox\t", "oak|elm|ash|fir|cod|eel|owl|jay|fox"],
    [
      "Trees,Fish,Birds\noak,cod,owl\nelm,eel,jay\nash,ray,hen",
      "oak|cod|owl|elm|eel|jay|ash|ray|hen",
    ],
    ["1. oak\t3. ash\n2. elm\t4. fir", "oak|ash|elm|fir"],
    ["oak\nelm\nash\nfir\ncod, eel, ray, pike\nowl", "oak|elm|ash|fir|cod|eel|ray|pike|owl"],
    ["犬、猫、鳥\n山，川。", "犬|猫|鳥|山|川"],
    ["شمس؛ قمر؛ نجم", "شمس|قمر|نجم"],
    [
      "word, sun\nmoon, star, sky\nsea, sand, salt, wave",
      "word|sun|moon|star|sky|sea|sand|salt|wave",
    ],
    ["name, date, class, verb, oak", "name|date|class|verb|oak"],
  ],
  "a worksheet's lines and a chat's stamps are no words": [
    ["1. oak ________\n2. elm: ________\n3. ash ___", "oak|elm|ash"],
    ["le pain ........ bread\nle lait ...... milk\nl'eau ......... water", "le pain|le lait|l'eau"],
    ["WORD BANK\noak     elm     ash tree\ncod     eel     ray", "oak|elm|ash tree|cod|eel|ray"],
    ["Name: ______  Date: ____\n\nWord Bank\noak\nelm", "oak|elm"],
    ["río\nvalle\nPágina 1 de 2\nisla\nPage 2 of 2", "río|valle|isla"],
    ["1/9/26, 20:01 - Mia: sal, mar\n1/9/26, 20:02 - Leo: <Multimedia omitido>", "sal|mar"],
    ["mia — Today at 8:14 PM\noak\nelm\nleo_9 — 01/09/2026 20:15\nash", "oak|elm|ash"],
    ["Mia Shah  10:02 AM\noak, elm\nLeo Reed  10:04\nash, fir", "oak|elm|ash|fir"],
    ["Olga, [03.05.2026 18:20]\nдуб\n\nIvan, [03.05.2026 18:21]\nель, сосна", "дуб|ель|сосна"],
    ["> oak, elm, ash,\n> fir, cod,\n> eel\n\nSent from my phone", "oak|elm|ash|fir|cod|eel"],
  ],
  "titles are skipped": [
    ["Spelling words - Week 4\noak\nelm", "oak|elm"],
    ["Vocabulaire\nchien\nchat", "chien|chat"],
    ["Friday night at the club\n\noak\nelm\nash\nfir\ncod", "oak|elm|ash|fir|cod"],
    ["Trees\n- oak\n- elm\n\nFish\n- cod\n- eel", "oak|elm|cod|eel"],
    ["Trees\n- oak\n- elm\nFish\n- cod\n- eel", "oak|elm|cod|eel"],
    ["Unit 3:\noak\nelm", "oak|elm"],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%j", (text, words) => {
    expect(parseWordList(text).words).toEqual(words.split("|"));
  });
});

test.each([
  "anchor|c. s. lewis|kite|t. rex|moss",
  "a. lincoln|anchor|kite|b. franklin|moss|reed",
  "anchor|-ish|kite|*NSYNC|moss|+1|> 9000",
  "anchor|- kite|moss|reed",
  "anchor|1. FC Köln|moss|reed",
  "1º de enero|2º de primaria|3º puesto|sal|mar|río",
  "1ª fila|2ª mano|3ª edad|sal|mar",
  "1 euro|2 ruedas|3 cerditos|sal|mar|río",
  "1/4|1/2|3/4|24/7|50/50",
  "1-0|2-1|3-2",
  "2 fast|3 amigos|anchor|7 up|12 monkeys",
  "anchor|Portland, Oregon|kite|moss|reed",
  "anchor|veni, vidi, vici|kite|moss|reed|sail|mast",
  "anchor|Alien: Romulus|kite|Spider-Man|Jay - Z",
  "anchor|*sigh*|__init__|kite|moss",
  "anchor|word|vocabulary|translation|unit",
  "Mr.|Dr.|etc.|anchor|Inc.",
  "می‌روم|خانه‌ها|क्‍ष",
  "Maße|Masse",
  "John 3:16|ark|Psalm 23:10|manna",
  "tea 5:00 pm|lunch 1:00 pm|anchor",
  "anchor|fill in ____|kite|page 3|moss",
  "anchor|Level 42|kite|moss",
])("a word a line stays as typed: %s", (list) => {
  const words = list.split("|");
  expect(parseWordList(words.join("\n"))).toEqual({ words, skipped: [] });
});
