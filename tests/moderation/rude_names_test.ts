import assert from "node:assert/strict";
import { isRude } from "@/schemas/rude_words.ts";
import { friendlyName } from "@/server/players/names.ts";

const list = (text: string) => text.trim().split(/,\s*/);

const REAL = list(`
  Scunthorpe, Dickens, Shital, Penistone, Clitheroe, Sussex, Essex, Middlesex, Cockermouth,
  Lightwater, Arsenal, Assam, Assisi, Bitche, Montenegro, Río Negro, Niger, Nigeria, Fukuoka,
  Phuket, Titicaca, Uranus, Cumbria, Twatt Church, Shitterton, Wankdorf, Slutsk, Sexten, Condom,
  Dick Van Dyke, Philip K. Dick, Dickinson, Hancock, Hitchcock, Cockburn, Babcock, De Cock,
  Cummings, Cumberbatch, Titus, Cassandra, Assange, John Lee Hooker, Gaylord, Fanny, Sexton,
  Kshitij, Harshit, Akshit, Ashit, Dikshit, Anusha, Anushka, Anal Shah, Hardik, Sukhdeep, Shittu,
  Yamashita, Matsushita, Takeshita, Kinoshita, Fukuda, Fukushima, Fu Wei, Du Fu, Wang Shiting,
  Shi Tao, Bich Ngoc, Ngọc Bích, Phuc, Phúc Đạt, Dung, Tít, Porntip, Pornchai, Siriporn, Porn,
  Semen Petrenko, Kike García, Analía, Ana Lucía, Dickson, Fagundes, Fagan, Fagerström, Fock,
  Fick, Fuchs, Kuntz, Wankel, Assmann, Bastardo, Cunha, Nigar, Nigel, Assad, Hassan, Nasser,
  Abeed, Abo Bakr, Turdiev, Rapeepan, Pissarro, Janus, Magnus, Coriolanus, Cumhur, Arsène, Arslan,
  Åsa, Þórður, Zoë, Siobhán, O'Cuinn, McCumber, DeCock, Sani Shitu, Ayşe, Łukasz, Chinkara,
  李雷, さくら, 김민준, Сергей, Семён, Аннушка, Νίκος, محمد, שרה, अनुष्का, ศิริพร, 🙂,
  Class 455, Room 717, Bass Player, Grape Ape, Therapist, Analyst, Cocktail, Shiitake, Peacock,
  Assassin, Classic, Blue Tit, Snigger, Button, As, J. S. Bach, A S Byatt
`);

const RUDE = list(`
  fuck, FUCK YOU, Fuuuck, motherfucker, xXfuckerXx, f u c k, f.u.c.k, f*ck, fvck, ｆｕｃｋ, fück,
  fu\u200dck, fu\u0441k, shit, Shit Head, sh1t, $hit, shiiit, shittt, shitty, bullshit, BigShit,
  shit_lord, shit99, ShIt, cunt, Cunts, you cunt, bitch, b1tch, Bitches, sonofabitch, ass, a55,
  asshole, A$$hole, dumbass, arse, dickhead, Big Dick, BigDick69, suck my cock, cocksucker, nigger,
  n1gg3r, nigga, faggot, retard, whore, slut, Sluts, twat, wanker, penis, P3N1S, Mr Penis, vagina,
  pussy, tits, boobs, dildo, blowjob, rapist, piss, bollocks, bastard, Pornhub, jizz
`);

Deno.test("real names and places pass", () => assert.deepEqual(REAL.filter(isRude), []));

Deno.test("plainly rude names do not, however they are spelled", () => {
  assert.deepEqual(RUDE.filter((name) => !isRude(name)), []);
});

Deno.test("made-up names pass", () => {
  const names = new Set(Array.from({ length: 20_000 }, friendlyName));
  assert.deepEqual([...names].filter(isRude), []);
});
