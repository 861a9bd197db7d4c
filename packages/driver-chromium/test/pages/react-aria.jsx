import * as A from 'react-aria-components';
import { createRoot } from 'react-dom/client';

const fruits = ['Apple', 'Pear', 'Plum'].map((name) => (
  <A.ListBoxItem key={name} id={name}>
    {name}
  </A.ListBoxItem>
));
const choices = (
  <A.Popover>
    <A.ListBox>{fruits}</A.ListBox>
  </A.Popover>
);

createRoot(document.querySelector('main')).render(
  <>
    <A.Breadcrumbs>
      <A.Breadcrumb>
        <A.Link href="#">Home</A.Link>
      </A.Breadcrumb>
      <A.Breadcrumb>
        <A.Link>Here</A.Link>
      </A.Breadcrumb>
    </A.Breadcrumbs>
    <A.TextField isInvalid isRequired>
      <A.Label>Name</A.Label>
      <A.Input />
      <A.FieldError>Too short</A.FieldError>
    </A.TextField>
    <A.SearchField defaultValue="tea">
      <A.Label>Search</A.Label>
      <A.Input />
      <A.Button>x</A.Button>
    </A.SearchField>
    <A.NumberField defaultValue={3}>
      <A.Label>Count</A.Label>
      <A.Group>
        <A.Button slot="decrement">-</A.Button>
        <A.Input />
        <A.Button slot="increment">+</A.Button>
      </A.Group>
    </A.NumberField>
    <A.CheckboxGroup defaultValue={['a']}>
      <A.Label>Extras</A.Label>
      <A.Checkbox value="a">Milk</A.Checkbox>
      <A.Checkbox value="b" isIndeterminate>
        Sugar
      </A.Checkbox>
    </A.CheckboxGroup>
    <A.RadioGroup defaultValue="s">
      <A.Label>Size</A.Label>
      <A.Radio value="s">Small</A.Radio>
      <A.Radio value="l" isDisabled>
        Large
      </A.Radio>
    </A.RadioGroup>
    <A.Switch defaultSelected>Alerts</A.Switch>
    <A.ToggleButton>Pin</A.ToggleButton>
    <A.Slider defaultValue={30}>
      <A.Label>Volume</A.Label>
      <A.SliderOutput />
      <A.SliderTrack>
        <A.SliderThumb />
      </A.SliderTrack>
    </A.Slider>
    <A.ProgressBar value={40}>
      <A.Label>Upload</A.Label>
    </A.ProgressBar>
    <A.Meter value={70}>
      <A.Label>Storage</A.Label>
    </A.Meter>
    <A.Select defaultValue="Pear">
      <A.Label>Fruit</A.Label>
      <A.Button className="opens-select">
        <A.SelectValue />
        <span aria-hidden>v</span>
      </A.Button>
      {choices}
    </A.Select>
    <A.ComboBox>
      <A.Label>Snack</A.Label>
      <A.Input />
      <A.Button className="opens-combo">v</A.Button>
      {choices}
    </A.ComboBox>
    <A.ListBox aria-label="Basket" selectionMode="multiple" defaultSelectedKeys={['Plum']}>
      {fruits}
    </A.ListBox>
    <A.MenuTrigger>
      <A.Button className="opens-menu">Actions</A.Button>
      <A.Popover>
        <A.Menu selectionMode="single" selectedKeys={['cut']}>
          <A.MenuSection>
            <A.Header>Edit</A.Header>
            <A.MenuItem id="cut">
              <A.Text slot="label">Cut</A.Text>
              <A.Keyboard>X</A.Keyboard>
            </A.MenuItem>
            <A.MenuItem isDisabled>Paste</A.MenuItem>
          </A.MenuSection>
        </A.Menu>
      </A.Popover>
    </A.MenuTrigger>
    <A.DialogTrigger>
      <A.Button className="opens-dialog">Remove</A.Button>
      <A.Modal>
        <A.Dialog>
          <A.Heading slot="title">Sure?</A.Heading>
          <A.Button slot="close">No</A.Button>
        </A.Dialog>
      </A.Modal>
    </A.DialogTrigger>
    <A.DatePicker>
      <A.Label>Due</A.Label>
      <A.Group>
        <A.DateInput>{(segment) => <A.DateSegment segment={segment} />}</A.DateInput>
        <A.Button className="opens-calendar">v</A.Button>
      </A.Group>
      <A.Popover>
        <A.Dialog>
          <A.Calendar>
            <A.Button slot="previous">-</A.Button>
            <A.Heading />
            <A.Button slot="next">+</A.Button>
            <A.CalendarGrid>{(date) => <A.CalendarCell date={date} />}</A.CalendarGrid>
          </A.Calendar>
        </A.Dialog>
      </A.Popover>
    </A.DatePicker>
    <A.Tabs>
      <A.TabList aria-label="Views">
        <A.Tab id="a">First</A.Tab>
        <A.Tab id="b">Second</A.Tab>
      </A.TabList>
      <A.TabPanel id="a">One</A.TabPanel>
    </A.Tabs>
    <A.Disclosure>
      <A.Heading>
        <A.Button slot="trigger">More</A.Button>
      </A.Heading>
      <A.DisclosurePanel>Folded</A.DisclosurePanel>
    </A.Disclosure>
    <A.TagGroup onRemove={() => {}}>
      <A.Label>Tags</A.Label>
      <A.TagList>
        <A.Tag textValue="New">
          New<A.Button slot="remove">x</A.Button>
        </A.Tag>
      </A.TagList>
    </A.TagGroup>
    <A.Table aria-label="Files" selectionMode="multiple">
      <A.TableHeader>
        <A.Column>
          <A.Checkbox slot="selection" />
        </A.Column>
        <A.Column isRowHeader>File</A.Column>
      </A.TableHeader>
      <A.TableBody>
        {['a.txt', 'b.txt'].map((name) => (
          <A.Row key={name}>
            <A.Cell>
              <A.Checkbox slot="selection" />
            </A.Cell>
            <A.Cell>{name}</A.Cell>
          </A.Row>
        ))}
      </A.TableBody>
    </A.Table>
    <A.Tree aria-label="Folders" defaultExpandedKeys={['top']}>
      <A.TreeItem id="top" textValue="Top">
        <A.TreeItemContent>
          <A.Button slot="chevron">v</A.Button>Top
        </A.TreeItemContent>
        <A.TreeItem textValue="Leaf">
          <A.TreeItemContent>Leaf</A.TreeItemContent>
        </A.TreeItem>
      </A.TreeItem>
    </A.Tree>
  </>,
);
