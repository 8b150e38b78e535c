parameters:
  controller.poker:Category: null
  controller.poker:category: [value]
  controller.poker:evaluate: [hand]
  controller.poker:hand_name: [value]
  controller.poker:parse_hand: [cards]
  controller.poker:qualifies: [value]
  controller.settings.load:load_settings: [config=None, '*base=None']
  controller.table.actions:Action: null
  controller.table.actions:MAX_TEXT: null
  controller.table.actions:VoidRound: [reason]
  controller.table.actions:VoidHand: [seat, reason]
  controller.table.actions:CorrectCard: [seat, position, card, reason]
  controller.table.actions:CountMissedCard: []
  controller.table.actions:EnterDecision: [seat, decision]
  controller.table.actions:CorrectAnte: [seat, amount]
  controller.table.actions:RejectPrize: [seat, reason]
  controller.table.actions:ReinstatePrize: [seat, reason]
  controller.table.actions:CheckDeck: []
  controller.table.actions:AmendLastRound: []
  controller.table.actions:AdjustMeter: [meter, reason]
  controller.table.actions:SetService: [seat, jackpot_only, in_service]
  controller.table.actions:CheckLamps: []
  controller.table.actions:ChangeDealer: [name]
  controller.table.actions:ChangeDeck: [name]
  controller.table.actions:CloseTable: []
  controller.table.actions:OpenTable: []
  controller.table.actions:JoinPool: []
  controller.table.actions:LeavePool: []
  hw_sim.rig:CheckError: null
  hw_sim.rig:RealtimeRig: [settings, data, '*meter=None', '*seed=None', '*sync=True']
  hw_sim.rig:Rig: null
  hw_sim.rig:UnmetError: null
  hw_sim.rig:VirtualRig: [settings, data, '*meter=None', '*seed=None', '*wall_ms=None', '*sync=True']
  hw_sim.rig:Rig.alarms: null
  hw_sim.rig:Rig.attach: [self, hook]
  hw_sim.rig:Rig.choose: [self, text]
  hw_sim.rig:Rig.close: [self]
  hw_sim.rig:Rig.do: [self, what]
  hw_sim.rig:Rig.draw: [self, cards]
  hw_sim.rig:Rig.enter: [self, seat, amount]
  hw_sim.rig:Rig.fault: [self, name]
  hw_sim.rig:Rig.heal: [self, name]
  hw_sim.rig:Rig.key: [self, 'on']
  hw_sim.rig:Rig.lamp: [self, name]
  hw_sim.rig:Rig.lcd: null
  hw_sim.rig:Rig.lift: [self, seat, spot]
  hw_sim.rig:Rig.look: [self, '*lamps=True']
  hw_sim.rig:Rig.meter: null
  hw_sim.rig:Rig.move: [self, moves]
  hw_sim.rig:Rig.place: [self, seat, spot, amount=None]
  hw_sim.rig:Rig.power_cut: [self, duration_ms]
  hw_sim.rig:Rig.press: [self, button]
  hw_sim.rig:Rig.restart: [self, settings=None]
  hw_sim.rig:Rig.runtime: null
  hw_sim.rig:Rig.seat_lamp: [self, seat]
  hw_sim.rig:Rig.shoe_bytes: [self, data]
  hw_sim.rig:Rig.state: null
  hw_sim.rig:Rig.supervise: [self, action]
  hw_sim.rig:Rig.view: null
  hw_sim.rig:Rig.wait: [self, duration_ms]
action_tags: {void_round: VoidRound, void_hand: VoidHand, correct_card: CorrectCard, count_missed_card: CountMissedCard, enter_decision: EnterDecision, correct_ante: CorrectAnte, reject_prize: RejectPrize,
  reinstate_prize: ReinstatePrize, check_deck: CheckDeck, amend_last_round: AmendLastRound, adjust_meter: AdjustMeter, set_service: SetService, check_lamps: CheckLamps, change_dealer: ChangeDealer, change_deck: ChangeDeck,
  close_table: CloseTable, open_table: OpenTable, join_pool: JoinPool, leave_pool: LeavePool}
