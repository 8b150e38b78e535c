// SPDX-License-Identifier: GPL-2.0
/*
 * A Pi's header for the guest: /dev/gpiochip0, /dev/i2c-1 and /dev/spidev0.0.
 * Each operation goes through a UART to the simulated chips on the host. See header.py.
 */
#include <linux/delay.h>
#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/io.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/serial_reg.h>
#include <linux/spi/spi.h>

#define UART 0x2f8 /* the second, after the console */
#define PINS 28
#define I2C_BYTE_US 225 /* nine clocks at 40 kHz, as on an idle Pi 4 */
#define LEVELS_FRESH_US 2000

static DEFINE_MUTEX(uart_lock);

static void send(const u8 *bytes, int count)
{
	while (count--) {
		while (!(inb(UART + UART_LSR) & UART_LSR_THRE))
			cpu_relax();
		outb(*bytes++, UART + UART_TX);
	}
}

/* Spinning takes few instructions, so a slow host costs the guest's clock very little. */
static void receive(u8 *bytes, int count)
{
	while (count--) {
		while (!(inb(UART + UART_LSR) & UART_LSR_DR))
			cpu_relax();
		*bytes++ = inb(UART + UART_RX);
	}
}

static int ask(u8 kind, u8 address, const u8 *out, u8 out_count, u8 *in, u8 in_count)
{
	struct { u8 kind, address, out_count, in_count; u32 tens_of_us; } head = {
		kind, address, out_count, in_count, ktime_to_us(ktime_get()) / 10
	};
	u8 error;

	mutex_lock(&uart_lock);
	send((u8 *)&head, sizeof(head));
	send(out, out_count);
	receive(&error, 1);
	if (!error)
		receive(in, in_count);
	mutex_unlock(&uart_lock);
	return -error;
}

static struct { u8 is_output, level, pull; } pins[PINS];

static int tell(unsigned int pin)
{
	return ask('P', pin, (u8 *)&pins[pin], sizeof(pins[pin]), NULL, 0);
}

/* One question serves all the pins of a scan. */
static int pin_get(struct gpio_chip *chip, unsigned int pin)
{
	static ktime_t asked;
	static u32 levels;

	if (ktime_us_delta(ktime_get(), asked) > LEVELS_FRESH_US) {
		ask('L', 0, NULL, 0, (u8 *)&levels, sizeof(levels));
		asked = ktime_get();
	}
	return levels >> pin & 1;
}

static void pin_set(struct gpio_chip *chip, unsigned int pin, int level)
{
	pins[pin].level = level;
	tell(pin);
}

static int pin_input(struct gpio_chip *chip, unsigned int pin)
{
	pins[pin].is_output = false;
	return tell(pin);
}

static int pin_output(struct gpio_chip *chip, unsigned int pin, int level)
{
	pins[pin].is_output = true;
	pins[pin].level = level;
	return tell(pin);
}

static void pin_free(struct gpio_chip *chip, unsigned int pin)
{
	pin_input(chip, pin);
}

static int pin_config(struct gpio_chip *chip, unsigned int pin, unsigned long config)
{
	switch (pinconf_to_config_param(config)) {
	case PIN_CONFIG_BIAS_DISABLE:
		pins[pin].pull = 0;
		break;
	case PIN_CONFIG_BIAS_PULL_DOWN:
		pins[pin].pull = 1;
		break;
	case PIN_CONFIG_BIAS_PULL_UP:
		pins[pin].pull = 2;
		break;
	default:
		return -ENOTSUPP;
	}
	return tell(pin);
}

static struct gpio_chip gpio = {
	.label = "pinctrl-bcm2711", .owner = THIS_MODULE, .base = -1, .ngpio = PINS,
	.can_sleep = true, .get = pin_get, .set = pin_set, .free = pin_free,
	.direction_input = pin_input, .direction_output = pin_output, .set_config = pin_config,
};

/* A write, or a register's number and then a read: all that SMBus block transfers need. */
static int i2c_transfer_to_host(struct i2c_adapter *adapter, struct i2c_msg *parts, int count)
{
	int in_count = count == 2 ? parts[1].len : 0;
	int busy_us = (count + parts[0].len + in_count) * I2C_BYTE_US;
	int error;

	if (count > 2 || parts[0].flags & I2C_M_RD || parts[0].len > U8_MAX || in_count > U8_MAX)
		return -EOPNOTSUPP;
	error = ask('I', parts[0].addr, parts[0].buf, parts[0].len, parts[count - 1].buf, in_count);
	usleep_range(busy_us, busy_us);
	return error ?: count;
}

static u32 i2c_abilities(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm i2c_algorithm = {
	.master_xfer = i2c_transfer_to_host, .functionality = i2c_abilities,
};
static struct i2c_adapter i2c = {
	.name = "pi-header", .owner = THIS_MODULE, .nr = 1, .algo = &i2c_algorithm,
};

static int spi_transfer_to_host(struct spi_controller *controller, struct spi_device *device,
				struct spi_transfer *transfer)
{
	if (!transfer->tx_buf || transfer->len > U8_MAX)
		return -EOPNOTSUPP;
	return ask('S', 0, transfer->tx_buf, transfer->len, NULL, 0);
}

static int __init pi_header_init(void)
{
	/* spidev binds only to the parts that it lists, and this is one of them. */
	struct spi_board_info meter = { .modalias = "dh2228fv", .max_speed_hz = 500000 };
	struct platform_device *parent = platform_device_register_simple("pi-header", -1, NULL, 0);
	struct spi_controller *spi;
	int error;

	if (IS_ERR(parent))
		return PTR_ERR(parent);
	spi = spi_alloc_host(&parent->dev, 0);
	if (!spi)
		return -ENOMEM;
	spi->bus_num = 0;
	spi->num_chipselect = 1;
	spi->transfer_one = spi_transfer_to_host;
	gpio.parent = i2c.dev.parent = &parent->dev;
	outb(UART_FCR_ENABLE_FIFO | UART_FCR_TRIGGER_14, UART + UART_FCR);
	error = gpiochip_add_data(&gpio, NULL) ?: i2c_add_numbered_adapter(&i2c) ?:
		spi_register_controller(spi);
	return error ?: spi_new_device(spi, &meter) ? 0 : -ENODEV;
}
module_init(pi_header_init);
MODULE_LICENSE("GPL"); /* the kernel lends these interfaces to no other kind of module */
