// Whole sentences on how a move differs from the coach's. `reasonWords` words one at a time.

const RUSSIAN_PLURAL = new Intl.PluralRules("ru");

/** @type {(count: number, one: string, few: string, many: string) => string} */
export const counted = (count, one, few, many) =>
  `${count} ${{ one, few }[/** @type {"one"} */ (RUSSIAN_PLURAL.select(count))] ?? many}`;

/** @type {import("./reasons.js").Clauses} */
export const ENGLISH = {
  dead_end: () => "After your line, the coach finds no way to turn up a card, deal or win.",
  misses_win: () => "The coach's line wins the game, and yours does not yet.",
  run_home: () => "The coach's line sends a whole run home, which yours leaves on the table.",
  runs_home: (d) =>
    `The coach's line sends ${d.coachs} whole runs home, and yours sends ${d.yours}.`,
  turns_two: () => "The coach's line turns up two cards, and yours only one.",
  no_space: (d) => `Your line leaves no empty column. The coach's leaves column ${d.column} empty.`,
  fewer_spaces: (d) =>
    `The coach's line leaves ${d.coachs} columns empty, and yours leaves ${d.yours}.`,
  deals_first: (d) =>
    `Your line deals new cards on top of the old. The coach's turns up a card in column ${d.column} with no deal.`,
  run_apart: (d) =>
    `The coach's line leaves ${d.run} as one run of one suit. Yours leaves it in pieces.`,
  blocked: (d) =>
    `Your line leaves ${d.under} buried under ${d.card} in column ${d.column}. The coach's does not.`,
  fewer_places: (d) =>
    `The coach's line leaves ${d.card} on top, as a place for the card that turns up. Of the ${d.unseen} unseen cards, ${d.coachs} would fit on a card, against ${d.yours} after yours.`,
  no_sequel: (d) =>
    `After the coach's line, another card can be turned up within two moves, in column ${d.column}. After yours, that takes more moves or a lucky card.`,
  no_emptying: (d) =>
    `After the coach's line, ${d.card} onto ${d.onto} would empty column ${d.column}. After yours, no one move empties a column.`,
  nearly_empty: (d) =>
    `The coach's line leaves only ${d.run} in column ${d.column}, which is then easier to empty.`,
  king_stays: (d) =>
    `Your line leaves ${d.card} holding column ${d.column}, and a king fits on no card. The coach's leaves only ${d.run} there, which is easier to move away.`,
  piled_on: (d) =>
    `Your line leaves ${d.yours} separate runs on the face-down cards of column ${d.column}. The coach's leaves only ${d.coachs}.`,
  deeper: (d) =>
    `Your line leaves ${d.yours} face-up cards to dig through in column ${d.column}, and the coach's only ${d.coachs}.`,
  fewer_suited: (d) =>
    `The coach's line leaves ${d.coachs} cards on the next card of their own suit, and yours leaves ${d.yours}. Only such cards move together.`,
  more_turns: (d) =>
    `After the coach's line, ${d.coachs} columns are within two moves of turning up another card. After yours, only ${d.yours}.`,
  deal_buries: (d) =>
    `The last deal falls only on columns 1 to ${d.count}, so after your line it buries ${d.card}. The coach first moves that card to column ${d.column}, out of its reach.`,
  deal_places: (d) =>
    `The last deal falls only on columns 1 to ${d.count}. Beyond them the coach keeps ${d.card} on top, as a place for a new card: ${d.coachs} unseen cards would fit there, against ${d.yours} after yours.`,
  blocked_at_deal: (d) =>
    `Your line leaves ${d.under} buried under ${d.card} in column ${d.column}. The coach has the two apart when it deals.`,
  piled_at_deal: (d) =>
    `Not counting the deal, your line leaves ${d.yours} separate runs on the face-down cards of column ${d.column}. The coach's leaves only ${d.coachs}.`,
  suited_at_deal: (d) =>
    `Not counting the deal, the coach's line leaves ${d.coachs} cards on the next card of their own suit, and yours leaves ${d.yours}. Only such cards move together.`,
  mixes_suits: (d) =>
    `Your line leaves ${d.card} on ${d.under} in column ${d.column}, and two suits cannot move together. The coach keeps those cards apart.`,
  tidied: (d) =>
    `Before the deal covers column ${d.column}, the coach puts ${d.card} on ${d.onto} there. Your line leaves those two cards apart, in columns ${d.own} and ${d.other}.`,
  buries_fewer: (d) =>
    `Column ${d.column} has no face-down cards, and the coach shortens it first: the deal buries ${d.coachs} of its cards, against ${d.yours} after your line.`,
  slight: () => "The two tables differ only in small ways, and this is one.",
  subtle: () =>
    "The coach can name no large difference between the tables. The cost is its estimate, which you can test by playing both lines out.",
  waits_for_deal: (d) =>
    `${d.card} onto ${d.onto} can wait, since the last deal covers neither card. The coach deals first, and can still make that move once it has seen the new cards.`,
  to_open: (d) =>
    `Moving ${d.card} off column ${d.source} uncovers ${d.under}, as a place for a new card.`,
  played_on: () => "Even if the coach plays on for you, your table ends up worse.",
  yours_turns_up: () => "Your line does turn up a card, but the coach's gains more without one.",
  yours_keeps_space: () => "Your line does keep more columns empty, but here it pays to use one.",
  idea_turn: (d) => `The coach's idea is to clear column ${d.column} down to its face-down cards.`,
  idea_deal: () => "The coach's idea is to sort the table before the deal covers it.",
  idea_win: () => "The coach's idea is to send every run home.",
  tip_tidy: () =>
    "Before you deal, make the moves that sort the table. The new cards may block them.",
  tip_last_deal: () => "Before the last deal, move the cards that you will need out of its reach.",
  tip_space: () => "Of two lines, prefer the one that brings a column nearer to being empty.",
  tip_runs: () =>
    "Build what you can in one suit before you make a move that cannot be taken back.",
  tip_dig: () =>
    "Look one card further, and prefer the line that keeps the next face-down card easy to reach.",
  tip_places: () =>
    "Before you turn up a card, keep on top the ranks on which most of the unseen cards would fit.",
  tip_mixing: () => "Put a card on another suit only if you gain something by moving it.",
  tip_turn: () =>
    "Before you move, check that you will still be able to turn up a card with no deal.",
  tip_way_on: () => "Before a move that cannot be taken back, work out what can follow it.",
  borrows: (d) =>
    `You fill an empty column with ${d.card}. The coach uses one to park ${d.other}, and then clears it again.`,
  needs_no_space: (d) => `You fill an empty column with ${d.card}. The coach's line fills none.`,
  other_guest: (d) => `You give an empty column to ${d.card}. The coach gives one to ${d.other}.`,
  passing_guest: (d) =>
    `You give an empty column to ${d.card}. The coach gives one to ${d.other}, which can then leave it again, for ${d.onto}.`,
  own_suit: (d) =>
    `You put ${d.card} on ${d.onto}. The coach finds it a place in its own suit, on ${d.other}.`,
  takes_place: (d) =>
    `Your ${d.card} takes the place on ${d.onto} that the coach needs for the ${d.other} in column ${d.column}.`,
  takes_twins_place: (d) =>
    `You put the ${d.card} from column ${d.own} on ${d.onto}. The coach gives that place to the ${d.other} from column ${d.column}.`,
  takes_buried_twins_place: (d) =>
    `You put the ${d.card} from column ${d.own} on ${d.onto}. The coach keeps that place for the ${d.other} in column ${d.column}, which it first digs out from under ${d.over}.`,
  covers_mover: (d) =>
    `Your ${d.card} covers ${d.onto}. The coach puts nothing on that card, and moves it to column ${d.column}.`,
  fills_later: (d) =>
    `The coach also gives an empty column to ${d.card}, but first uses one for ${d.other}. Do the sorting that needs an empty column before you fill it.`,
  can_wait: (d) =>
    `${d.card} onto ${d.onto} can wait. The coach turns up a card first, and can still make that move once it has seen the card.`,
  uses_place: (d) =>
    `${d.card} onto ${d.onto} turns up nothing, and uses up the place on ${d.onto}. The coach turns up a card first, and can still make your move once it has seen the card.`,
  moves_later: (d) => `The coach moves ${d.card} too, but moves ${d.other} first.`,
  moves_elsewhere: (d) => `The coach finds another place for ${d.card}, in column ${d.column}.`,
  covers_place: (d) =>
    `Your ${d.card} uses up the place on ${d.onto}. The coach leaves that place free for a new card.`,
  leaves_card: (d) => `The coach leaves ${d.card} in column ${d.column} for now.`,
  tidies_first: () => "The coach deals too, but first makes moves that the new cards may block.",
  to_turn_up: (d) => `Moving ${d.card} off column ${d.source} turns up a card there.`,
  to_empty: (d) => `Moving ${d.card} empties column ${d.source}.`,
  to_dig: (d) =>
    `Moving ${d.card} off column ${d.source} lets the coach go on to turn up a card there.`,
  to_clear: (d) =>
    `Moving ${d.card} off column ${d.source} lets the coach go on to empty that column.`,
  to_move_on: (d) =>
    `Moving ${d.card} off column ${d.source} uncovers ${d.under}, which can then go to column ${d.column}.`,
  to_build_on: (d) =>
    `Moving ${d.card} off column ${d.source} uncovers ${d.under}, as a place for ${d.other}.`,
  pins: (d) =>
    `Your ${d.card} pins ${d.onto} under another suit, so the two cannot move together. The coach moves ${d.onto} to column ${d.column}.`,
  pins_early: (d) =>
    `Your ${d.card} pins ${d.onto} under another suit, so the two cannot move together. The coach first moves ${d.onto} to column ${d.column}, and only then builds on it.`,
  is_advised: () => "That is what the coach would play.",
  can_undo: () => "It can be taken back.",
  as_good: () => "The coach rates it about as high as its own line.",
  no_rival: () => "The coach has no line to set against it.",
};

/** @type {import("./reasons.js").Clauses} */
export const RUSSIAN = {
  dead_end: () =>
    "После вашего варианта тренер не находит способа открыть карту, сдать или выиграть.",
  misses_win: () => "Вариант тренера выигрывает партию, а ваш пока нет.",
  run_home: () => "Вариант тренера собирает полный ряд, который у вас остаётся на столе.",
  runs_home: (d) => `Полных рядов тренер собирает ${d.coachs}, а вы ${d.yours}.`,
  turns_two: () => "Вариант тренера открывает две карты, а ваш только одну.",
  no_space: (d) => `У вас не остаётся пустого столбца. У тренера столбец ${d.column} пуст.`,
  fewer_spaces: (d) => `Пустых столбцов у тренера остаётся ${d.coachs}, а у вас ${d.yours}.`,
  deals_first: (d) =>
    `Вы сдаёте новые карты поверх старых. Тренер без сдачи открывает карту в столбце ${d.column}.`,
  run_apart: (d) => `У тренера ${d.run} лежат одним рядом одной масти. У вас этот ряд разбит.`,
  blocked: (d) => `У вас ${d.under} остаётся под ${d.card} в столбце ${d.column}. У тренера нет.`,
  fewer_places: (d) =>
    `Тренер оставляет сверху ${d.card} как место для карты, которая откроется. Невидимых карт ${d.unseen}: у тренера на карту легли бы ${d.coachs} из них, а у вас ${d.yours}.`,
  no_sequel: (d) =>
    `После варианта тренера не больше чем за два хода можно открыть ещё одну карту, в столбце ${d.column}. После вашего для этого нужно больше ходов или удачная карта.`,
  no_emptying: (d) =>
    `После варианта тренера ход ${d.card} на ${d.onto} освободил бы столбец ${d.column}. После вашего одним ходом столбец не освободить.`,
  nearly_empty: (d) =>
    `Тренер оставляет только ${d.run} в столбце ${d.column}, и его легче освободить.`,
  king_stays: (d) =>
    `У вас ${d.card} занимает столбец ${d.column}, а короля нельзя положить на карту. Тренер оставляет там только ${d.run}, и это легче убрать.`,
  piled_on: (d) =>
    `У вас ${counted(d.yours, "отдельный ряд", "отдельных ряда", "отдельных рядов")} поверх закрытых карт в столбце ${d.column}. У тренера только ${d.coachs}.`,
  deeper: (d) =>
    `Открытых карт, которые надо снять в столбце ${d.column}, у вас остаётся ${d.yours}, а у тренера только ${d.coachs}.`,
  fewer_suited: (d) =>
    `Карт, лежащих на следующей карте своей масти, у тренера ${d.coachs}, а у вас ${d.yours}. Только такие карты ходят вместе.`,
  more_turns: (d) =>
    `Столбцов, где за два хода можно открыть ещё карту, у тренера ${d.coachs}, а у вас только ${d.yours}.`,
  deal_buries: (d) =>
    `Последняя сдача ложится только на столбцы с 1 по ${d.count} и у вас накроет ${d.card}. Тренер сначала уносит эту карту в столбец ${d.column}, куда сдача не достаёт.`,
  deal_places: (d) =>
    `Последняя сдача ложится только на столбцы с 1 по ${d.count}. За ними тренер оставляет сверху ${d.card} как место для новой карты. Невидимых карт, которым там есть место, у него ${d.coachs}, а у вас ${d.yours}.`,
  blocked_at_deal: (d) =>
    `У вас ${d.under} остаётся под ${d.card} в столбце ${d.column}. У тренера к сдаче эти карты лежат врозь.`,
  piled_at_deal: (d) =>
    `Не считая сдачи, отдельных рядов поверх закрытых карт в столбце ${d.column} у вас ${d.yours}, а у тренера только ${d.coachs}.`,
  suited_at_deal: (d) =>
    `Не считая сдачи, карт, лежащих на следующей карте своей масти, у тренера ${d.coachs}, а у вас ${d.yours}. Только такие карты ходят вместе.`,
  mixes_suits: (d) =>
    `У вас ${d.card} остаётся на ${d.under} в столбце ${d.column}, а разные масти вместе не ходят. Тренер держит эти карты врозь.`,
  tidied: (d) =>
    `Пока сдача не накрыла столбец ${d.column}, тренер кладёт там ${d.card} на ${d.onto}. У вас к сдаче эти две карты лежат врозь, в столбцах ${d.own} и ${d.other}.`,
  buries_fewer: (d) =>
    `В столбце ${d.column} нет закрытых карт, и тренер сначала укорачивает его: под сдачей там окажется карт ${d.coachs}, а у вас ${d.yours}.`,
  slight: () => "Столы различаются лишь мелочами, и вот одна из них.",
  subtle: () =>
    "Большого различия между столами тренер назвать не может. Цена хода здесь его оценка, и её можно проверить игрой.",
  waits_for_deal: (d) =>
    `Ход ${d.card} на ${d.onto} может подождать: последняя сдача эти карты не накроет. Тренер сначала сдаёт и может сделать этот ход, когда увидит новые карты.`,
  to_open: (d) =>
    `Когда ${d.card} уходит из столбца ${d.source}, на ${d.under} освобождается место для новой карты.`,
  played_on: () => "Даже если дальше за вас играет тренер, ваш стол выходит хуже.",
  yours_turns_up: () => "Ваш вариант открывает карту, но вариант тренера и без этого даёт больше.",
  yours_keeps_space: () =>
    "У вас пустых столбцов остаётся больше, но здесь один из них выгодно занять.",
  idea_turn: (d) => `Замысел в том, чтобы разобрать столбец ${d.column} до закрытых карт.`,
  idea_deal: () => "Замысел в том, чтобы навести порядок до сдачи.",
  idea_win: () => "Замысел в том, чтобы собрать все ряды.",
  tip_tidy: () =>
    "Перед сдачей сделайте ходы, которые наводят порядок: новые карты могут им помешать.",
  tip_last_deal: () => "Перед последней сдачей унесите нужные карты туда, куда она не достаёт.",
  tip_space: () => "Из двух вариантов выбирайте тот, после которого легче освободить столбец.",
  tip_runs: () => "Соберите по мастям всё, что можно, прежде чем делать ход, который не вернуть.",
  tip_dig: () =>
    "Смотрите на карту дальше и выбирайте вариант, после которого легче добраться до следующей закрытой.",
  tip_places: () =>
    "Прежде чем открыть карту, оставьте сверху те карты, на которые ляжет больше невидимых.",
  tip_mixing: () => "Кладите карту на чужую масть, только если этот ход что-то даёт.",
  tip_turn: () => "Перед ходом проверьте, что после него ещё можно будет открыть карту без сдачи.",
  tip_way_on: () => "Перед ходом, который не вернуть, просчитайте, что за ним последует.",
  borrows: (d) =>
    `Вы занимаете пустой столбец, положив туда ${d.card}. Тренер на время кладёт в пустой столбец ${d.other}, а потом снова освобождает его.`,
  needs_no_space: (d) =>
    `Вы занимаете пустой столбец, положив туда ${d.card}. Тренер пустых столбцов не занимает.`,
  other_guest: (d) => `Вы кладёте в пустой столбец ${d.card}, а тренер ${d.other}.`,
  passing_guest: (d) =>
    `Вы кладёте в пустой столбец ${d.card}. Тренер кладёт ${d.other}: оттуда можно будет уйти на ${d.onto}.`,
  own_suit: (d) =>
    `Вы кладёте ${d.card} на ${d.onto}. Тренер находит место в своей масти, на ${d.other}.`,
  takes_place: (d) =>
    `Ваш ход ${d.card} занимает место на ${d.onto}, которое нужно тренеру для ${d.other} из столбца ${d.column}.`,
  takes_twins_place: (d) =>
    `Вы кладёте на ${d.onto} ${d.card} из столбца ${d.own}. Тренер отдаёт это место ${d.other} из столбца ${d.column}.`,
  takes_buried_twins_place: (d) =>
    `Вы кладёте на ${d.onto} ${d.card} из столбца ${d.own}. Тренер бережёт это место для ${d.other} из столбца ${d.column} и сначала достаёт эту карту из-под ${d.over}.`,
  covers_mover: (d) =>
    `Ваш ход ${d.card} накрывает ${d.onto}. Тренер ничего не кладёт на эту карту и переносит её в столбец ${d.column}.`,
  fills_later: (d) =>
    `Тренер тоже отдаёт пустой столбец под ${d.card}, но сначала кладёт в пустой столбец ${d.other}. Разложите то, для чего нужен пустой столбец, прежде чем занять его.`,
  can_wait: (d) =>
    `Ход ${d.card} на ${d.onto} может подождать. Тренер сначала открывает карту и может сделать этот ход, когда увидит её.`,
  uses_place: (d) =>
    `Ход ${d.card} на ${d.onto} ничего не открывает и занимает место на ${d.onto}. Тренер сначала открывает карту и может сделать ваш ход, когда увидит её.`,
  moves_later: (d) => `Тренер тоже переносит ${d.card}, но сначала ходит ${d.other}.`,
  moves_elsewhere: (d) => `Тренер находит для ${d.card} другое место, в столбце ${d.column}.`,
  covers_place: (d) =>
    `Ваш ход ${d.card} занимает место на ${d.onto}. Тренер оставляет это место свободным для новой карты.`,
  leaves_card: (d) => `Тренер пока оставляет ${d.card} в столбце ${d.column}.`,
  tidies_first: () =>
    "Тренер тоже сдаёт, но сначала делает ходы, которым новые карты могут помешать.",
  to_turn_up: (d) => `Когда ${d.card} уходит из столбца ${d.source}, там открывается карта.`,
  to_empty: (d) => `Когда ${d.card} уходит, столбец ${d.source} освобождается.`,
  to_dig: (d) =>
    `Когда ${d.card} уходит из столбца ${d.source}, тренер может потом открыть там карту.`,
  to_clear: (d) =>
    `Когда ${d.card} уходит из столбца ${d.source}, тренер может потом освободить этот столбец.`,
  to_move_on: (d) =>
    `Когда ${d.card} уходит из столбца ${d.source}, открывается доступ к ${d.under}, и эта карта может уйти в столбец ${d.column}.`,
  to_build_on: (d) =>
    `Когда ${d.card} уходит из столбца ${d.source}, освобождается место на ${d.under} для ${d.other}.`,
  pins: (d) =>
    `Ваш ход ${d.card} прижимает ${d.onto} чужой мастью, и вместе их не перенести. Тренер переносит ${d.onto} в столбец ${d.column}.`,
  pins_early: (d) =>
    `Ваш ход ${d.card} прижимает ${d.onto} чужой мастью, и вместе их не перенести. Тренер сначала переносит ${d.onto} в столбец ${d.column} и только потом кладёт на эту карту другие.`,
  is_advised: () => "Так сыграл бы и тренер.",
  can_undo: () => "Это можно вернуть обратным ходом.",
  as_good: () => "Тренер оценивает это почти так же, как свой вариант.",
  no_rival: () => "У тренера нет варианта для сравнения.",
};
