"""What a supervisor does between rounds, gathered from the modules of each job."""

from controller.table.supervision.equipment import require_free_seat as require_free_seat
from controller.table.supervision.equipment import require_working_shoe as require_working_shoe
from controller.table.supervision.equipment import set_service as set_service
from controller.table.supervision.equipment import shoe_is_stopped as shoe_is_stopped
from controller.table.supervision.equipment import start_shoe as start_shoe
from controller.table.supervision.equipment import stop_shoe as stop_shoe
from controller.table.supervision.limits import limits_can_vary as limits_can_vary
from controller.table.supervision.limits import require_house_limits as require_house_limits
from controller.table.supervision.limits import set_limits as set_limits
from controller.table.supervision.membership import can_join as can_join
from controller.table.supervision.membership import is_linked as is_linked
from controller.table.supervision.membership import join_pool as join_pool
from controller.table.supervision.membership import leave_pool as leave_pool
from controller.table.supervision.membership import require_no_open_prize as require_no_open_prize
from controller.table.supervision.membership import require_pool as require_pool
from controller.table.supervision.meter_changes import adjust_meter as adjust_meter
from controller.table.supervision.meter_changes import close_level as close_level
from controller.table.supervision.meter_changes import has_dropped_level as has_dropped_level
from controller.table.supervision.meter_changes import has_jackpot as has_jackpot
from controller.table.supervision.meter_changes import (
    require_closable_level as require_closable_level,
)
from controller.table.supervision.meter_changes import (
    require_meter_in_reach as require_meter_in_reach,
)
from controller.table.supervision.meter_changes import require_meter_limits as require_meter_limits
from controller.table.supervision.meter_changes import (
    require_nothing_unsent as require_nothing_unsent,
)
from controller.table.supervision.meter_readings import read_closing_meter as read_closing_meter
from controller.table.supervision.meter_readings import read_meter as read_meter
from controller.table.supervision.meter_readings import read_opening_meter as read_opening_meter
from controller.table.supervision.staff import change_dealer as change_dealer
from controller.table.supervision.staff import record_action as record_action
