from controller.web.server import main
from hw_sim.virtual_table.routes import add_routes

main(add_routes)
